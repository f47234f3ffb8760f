from fractions import Fraction

from meneuse.cli.declare import assumed
from meneuse.cli.games.indecises.views.rolls import ROLL_WORDS, show_total
from meneuse.cli.output import N_, Page, Words, _, metres
from meneuse.rules.indecises.dodge import Dodge

WHOLE_METRES = assumed(
    N_("Distances round down to whole metres."), N_("The text's bands leave out what lies between two metres.")
)
WORDS: Words = {**ROLL_WORDS, "distance": N_("distance")}


def show(page: Page, result: Dodge, distance: Fraction | int, target: int | None) -> None:
    if result.total is None:
        page.verdict(_("Too near to dodge"), "bad")
        page.say(_("From {distance}, there is no time to react.", distance=metres(distance)))
    else:
        show_total(page, result.total, result.success, target)
        page.say(_("The GM decides whether this missile can be dodged or parried at all."))
    if distance.denominator > 1:
        page.assume(WHOLE_METRES)
