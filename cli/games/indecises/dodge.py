from fractions import Fraction

from meneuse.cli.declare import MODIFIERS, Command, argument, assumed
from meneuse.cli.games.indecises import options
from meneuse.cli.games.indecises.options import BELOW_TARGET, ROLL_WORDS, TARGET_RULING, show_total
from meneuse.cli.output import N_, Page, Words, _, metres
from meneuse.rules.indecises.dodge import Dodge, dodge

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


COMMAND = Command(
    dodge,
    show,
    title=N_("Dodging a missile"),
    summary=N_("Dodge or parry a missile."),
    details=[
        N_(
            "If the GM allows the try, even against a bullet: −10 from 10 m, −20 from 6 m, −40 from 3 m, and "
            "impossible from nearer. In melee, a dodge or parry is a plain test."
        )
    ],
    value=N_("the modified d100, or null if the missile comes from too near."),
    examples=["indecises dodge 7", "indecises dodge 12 +10 --target 50", "indecises dodge 2"],
    parameters=[argument(N_("DISTANCE"), N_("How far the missile flies, in metres.")), MODIFIERS, options.TARGET],
    checks=[options.check_target],
    from_scene=lambda who, on: {"boosts": who.fighter.dodge_terms(who.health, who.tables)} if who else {},
    acts=True,
    words=WORDS,
    fails=BELOW_TARGET,
    odds=["success"],
    rulings=[TARGET_RULING, WHOLE_METRES],
    headings=["Esquive & Parade"],
    keywords="parry parade bullet balle arrow flèche",
    tables=["dodge"],
)
