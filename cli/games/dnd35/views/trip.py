from meneuse.cli.games.dnd35.views.contests import CONTEST_WORDS, opportunity, show_too_large
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.contest import ContestTable, Size
from meneuse.rules.dnd35.trip import Trip

_VERDICTS = {
    "missed": N_("Missed: no contact"),
    "tripped": N_("Tripped: the defender is prone"),
    "held": N_("Held: nobody falls"),
    "countered": N_("Countered: the attacker is prone"),
}
WORDS: Words = {
    "tripped": N_("defender prone"),
    "missed": N_("no hit"),
    "held": N_("nobody falls"),
    "countered": N_("attacker prone"),
    **CONTEST_WORDS,
    "touch": N_("touch attack"),
}


def show(page: Page, result: Trip, size: Size, vs_size: Size, touch: int | None) -> None:
    if result.outcome == "impossible":
        show_too_large(page, size, vs_size)
        return
    page.verdict(_(_VERDICTS[result.outcome]), "good" if result.outcome == "tripped" else "bad")
    page.steps()
    if result.may_counter:
        page.say(
            _(
                "The defender may try a trip in return (--counter rolls it): Strength against the attacker's "
                "Strength or Dexterity."
            )
        )
    elif result.outcome == "held" and not page.tables[ContestTable].can_topple(vs_size, size):
        page.say(_("The attacker is too large to be tripped in return."))
    page.say(opportunity(result.provokes), _("The touch attack is taken to have hit.") if touch is None else "")
