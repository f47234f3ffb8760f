from meneuse.cli.declare import Call
from meneuse.cli.games.dnd35.views.contests import CONTEST_WORDS, opportunity
from meneuse.cli.output import N_, Page, Words, _, _n, number, shows
from meneuse.rules.dnd35.contest import Size
from meneuse.rules.dnd35.sunder import Absorbed, Sunder

WORDS: Words = {
    "broken": N_("object broken"),
    "damaged": N_("object struck"),
    "missed": N_("no hit"),
    **CONTEST_WORDS,
    "object-ac": N_("object's AC"),
    "dex": N_("Dex"),
}


def show(page: Page, result: Sunder, object_size: Size | None, hp: int | None, call: Call) -> None:
    page.steps()
    no_hardness = "" if call.has("hardness") else _("No hardness was taken off: give --hardness.")
    if hp is not None and result.damage:
        page.row(_("object's hit points"), f"{hp} → {result.hp}")
    if result.outcome == "missed":
        page.verdict(_("Missed: the object is unharmed"), "bad")
    elif result.outcome == "broken":
        page.verdict(_("The object is broken"), "good")
        page.say(no_hardness)
    elif result.damage is None:
        page.verdict(_("The object is struck"), "good")
        page.say(_("Roll the damage, less its hardness: it breaks at 0 hit points."))
    elif result.damage:
        page.verdict(_n("The object takes {n} point of damage", "The object takes {n} damage", result.damage), "good")
        page.say(no_hardness, _("It breaks at 0 hit points."))
    else:
        page.verdict(_("The object is struck, but unharmed"))
    page.say(opportunity(result.provokes), _("Worn armour cannot be sundered.") if object_size else "")


@shows(Absorbed)
def _show_hardness(page: Page, absorbed: Absorbed) -> None:
    page.row(_("past hardness {hardness}", hardness=absorbed.hardness), number(absorbed.damage))
