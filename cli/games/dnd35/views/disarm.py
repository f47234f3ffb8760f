from meneuse.cli.games.dnd35.views.contests import CONTEST_WORDS, opportunity
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.contest import Weapon
from meneuse.rules.dnd35.disarm import Disarm

WORDS: Words = {
    "disarmed": N_("defender disarmed"),
    "held": N_("nobody disarmed"),
    "countered": N_("attacker disarmed"),
    **CONTEST_WORDS,
}


def show(page: Page, result: Disarm, improved: bool, weapon: Weapon) -> None:
    page.steps()
    if result.outcome == "disarmed":
        page.verdict(_("The defender is disarmed"), "good")
        page.say(
            _("The attacker now holds the weapon.")
            if result.weapon == "taken"
            else _("The weapon falls to the ground at the defender's feet.")
        )
    elif result.outcome == "countered":
        page.verdict(_("Countered: the attacker is disarmed"), "bad")
        page.say(_("The weapon falls to the ground at the attacker's feet. The counter provokes nothing."))
    else:
        page.verdict(_("Held: nobody is disarmed"), "bad")
        if result.may_counter:
            page.say(_("The defender may try to disarm in return (--counter rolls it), and provokes nothing by it."))
        elif improved:
            page.say(_("Improved Disarm allows the defender no counter."))
        elif weapon == "unarmed":
            page.say(_("There is no counter: the attacker has no weapon to lose."))
    page.say(opportunity(result.provokes))
