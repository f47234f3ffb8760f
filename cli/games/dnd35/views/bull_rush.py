from meneuse.cli.games.dnd35.views.contests import CONTEST_WORDS, opportunity, show_too_large
from meneuse.cli.games.dnd35.views.rolls import distance, own_ac
from meneuse.cli.output import N_, Page, Words, _, percent
from meneuse.rules.dnd35.bull_rush import BullRush, BullRushTable
from meneuse.rules.dnd35.contest import Size

WORDS: Words = {
    "pushed": N_("pushed back"),
    "repelled": N_("attacker repelled"),
    **CONTEST_WORDS,
    "squares": N_("squares pushed, at most"),
}


def show(page: Page, result: BullRush, size: Size, vs_size: Size) -> None:
    table = page.tables[BullRushTable]
    if result.outcome == "impossible":
        show_too_large(page, size, vs_size)
        return
    page.steps()
    far, may_follow = distance(result.squares, page.tables), result.squares > table.squares
    if result.outcome == "repelled":
        page.verdict(_("Attacker driven back {distance}", distance=distance(result.recoil, page.tables)), "bad")
    else:
        verdict = _("Pushed back up to {distance}") if may_follow else _("Pushed back {distance}")
        page.verdict(verdict.format(distance=far), "good")
    if may_follow:
        page.say(
            _(
                "Past {distance} the attacker must follow, and both may provoke attacks of opportunity.",
                distance=distance(table.squares, page.tables),
            )
        )
    if result.provokes:
        page.say(opportunity(provokes=True))
    else:
        page.say(_("Entering the defender's square provokes no attack of opportunity."))
    if result.provokes or may_follow:
        page.say(
            _(
                "A bystander's attack of opportunity has a {chance} chance to strike the defender instead.",
                chance=percent(table.stray_percent),
            )
        )
    page.say(own_ac(result.ac_change))
