from meneuse.cli.games.dnd35.views.actions import charge_path
from meneuse.cli.games.dnd35.views.rolls import DEFENSIVE_CHARGE_RULING, ROLL_WORDS, own_ac
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.attack import Attack

WORDS: Words = {"hit": N_("target hit"), "miss": N_("no hit"), **ROLL_WORDS, "defensive": N_("on the defensive")}


def show(page: Page, result: Attack, charge: bool, defensive: bool) -> None:
    if result.outcome == "hit":
        page.verdict(_("Hit: roll the damage"), "good")
    else:
        page.verdict(_("The attack misses"), "bad")
    page.steps()
    page.say(own_ac(result.ac_change), _("Combat Expertise stacks with fighting defensively.") if defensive else "")
    if charge:
        page.say(_("A charge takes the full round."), charge_path(page.tables))
    if charge and defensive:
        page.assume(DEFENSIVE_CHARGE_RULING)
