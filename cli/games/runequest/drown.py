from typing import Any

from meneuse.cli.declare import Command, Known, assumed, flag, needs, option
from meneuse.cli.games.runequest import known
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, _n, damage_text, shows
from meneuse.rules.runequest.check import CheckTable
from meneuse.rules.runequest.drown import Drowning, DrownTable, FreeRound, drown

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


def _surprised_pow(pow: int, surprised: bool = False) -> int | None:
    return pow if surprised else None


_LIFE: Known[Any] = Known(lambda one: one.native.fatal_damage("chest"))

COMMAND = Command(
    drown,
    show,
    title=N_("Drowning and asphyxiation"),
    summary=N_("Hold a breath, then drown."),
    details=[
        N_(
            "Round 1 is free. Rounds 2 to 5 roll CON×5, the next three ×4, ×3 and ×2, and rounds 9 to 15 ×1. The "
            "round that fails deals 1D8 to the chest, and so does each later one unless CON×1 succeeds. Someone "
            "taken by surprise first needs POW×5 to draw breath."
        )
    ],
    value=N_("the damage to the chest."),
    examples=[
        "drown --con 12",
        "drown --con 12 --rounds 4 -d 61,3,12,13,8",
        "drown --con 12 --from 6 --rounds 1",
        "drown --con 12 --surprised --pow 10",
    ],
    parameters=[
        option("--con", N_("The victim's CON."), who=known.CON),
        option("--hp --pv", N_("The victim's hit points, to stop at death."), who=_LIFE),
        option("--rounds", N_("Rounds to play; by default, until breath fails.")),
        option("--from --depuis", N_("Resume at this round."), metavar=N_("ROUND"), name="first_round"),
        flag("--drowning --sans-souffle", N_("Breath has already failed.")),
        flag("--surprised --surpris", N_("Plunged in without warning; needs --pow.")),
        option(
            "--pow",
            N_("The victim's POW."),
            to="surprised_pow",
            through=_surprised_pow,
            who=known.POW,
            only_with="surprised",
        ),
    ],
    checks=[needs("pow", "surprised")],
    first_round=lambda first_round: first_round,
    words=WORDS,
    odds=["failed_round", "dead_round"],
    errors={"late-surprise": N_("--surprised starts an immersion, so it does not go with --from or --drowning.")},
    rulings=[LATE_ROUNDS, NO_FLOOR],
    headings=["Noyade et Asphyxie"],
    keywords="suffocation breath souffle apnée water eau immersion noyer",
    tables=["drown"],
)
