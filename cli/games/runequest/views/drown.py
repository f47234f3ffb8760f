from meneuse.cli.declare import assumed
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, _n, damage_text, shows
from meneuse.rules.runequest.check import CheckTable
from meneuse.rules.runequest.drown import Drowning, DrownTable, FreeRound

LATE_ROUNDS = assumed(
    N_("From round 16 the chance is 5%, or CON% if that is less."),
    N_("The text lowers the chance “by” 5% except for a CON under 5, which only makes sense as “to” 5%."),
)
NO_FLOOR = assumed(
    N_("01–05 is no sure success under water."), N_("Otherwise the exception for a CON under 5 would mean nothing.")
)
WORDS: Words = {
    **ROLL_WORDS,
    "breath": N_("breath"),
    "failed_round": N_("round in which breath fails"),
    "dead_round": N_("round of death"),
}


def show(page: Page, result: Drowning, con: int, first_round: int, drowning: bool) -> None:
    table = page.tables[DrownTable]
    if result.dead_round:
        page.verdict(_("Drowned in round {round}", round=result.dead_round), "bad")
    elif not result.drowning:
        page.verdict(_("Breath held through round {round}", round=result.last_round), "good")
    else:
        page.verdict(_n("Drowning: {n} point to the chest", "Drowning: {n} points to the chest", result.damage), "bad")
    page.steps(first_round)
    if result.failed_round:
        page.say(_("Breath failed in round {round}.", round=result.failed_round))
    if result.dead_round:
        page.say(_("The chest has taken {damage}.", damage=damage_text(result.damage)))
    elif result.drowning:
        page.say(
            _(
                "Each further round deals {dice} unless CON×{times} succeeds.",
                dice=table.damage,
                times=table.drowning_multiplier,
            )
        )
    resume = f"--from {result.last_round + 1} " + ("--drowning" if result.drowning else "--rounds 1")
    page.say("" if result.dead_round else _("To go on: {options}", options=resume))
    if not drowning and (result.failed_round or result.last_round) >= table.first_late_round:
        page.assume(LATE_ROUNDS)
    if con < page.tables[CheckTable].always_succeeds:
        page.assume(NO_FLOOR)


@shows(FreeRound)
def _show_free_round(page: Page, fact: FreeRound) -> None:
    page.extend(_("no roll needed"))
