from meneuse.cli.games.dnd35.views.contests import CONTEST_WORDS, opportunity
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.contest import Size
from meneuse.rules.dnd35.feint import Feint

WORDS: Words = {
    "fooled": N_("defender fooled"),
    "seen": N_("seen through"),
    **CONTEST_WORDS,
    "bab": N_("base attack bonus"),
    "non-humanoid": N_("non-humanoid"),
    "animal": N_("animal Intelligence"),
}


def show(page: Page, result: Feint, size: Size = "medium", vs_size: Size = "medium") -> None:
    if result.outcome == "impossible":
        page.verdict(_("Impossible: the defender is mindless"), "bad")
        page.say(_("A feint needs a mind to fool."))
        return
    page.steps()
    if result.outcome == "fooled":
        page.verdict(_("The defender is fooled"), "good")
        page.say(_("Against the attacker's next attack, the defender has no Dexterity bonus to AC."))
    else:
        page.verdict(_("The feint is seen through"), "bad")
    page.say(
        _("It takes a move action.") if result.action == "move" else _("It takes a standard action."),
        opportunity(result.provokes),
        _("Size does not count in a feint.") if {size, vs_size} != {"medium"} else "",
    )
