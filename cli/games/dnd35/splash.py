from typing import Any

from meneuse.cli.declare import Command, Failing, Known, argument, at_most_one, filled, flag, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.rolls import NATURAL_RULING, ROLL_WORDS, distance
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.splash import Splash, SplashTable, splash
from meneuse.rules.dnd35.tables import own_tables

WORDS: Words = {
    "hit": N_("on the mark"),
    "scattered": N_("scattered"),
    **ROLL_WORDS,
    "range": N_("range"),
    "direction": N_("direction"),
    "short": N_("short, toward the thrower"),
    "short-left": N_("short and to the left"),
    "left": N_("to the left"),
    "long-left": N_("long and to the left"),
    "long": N_("long, away from the thrower"),
    "long-right": N_("long and to the right"),
    "right": N_("to the right"),
    "short-right": N_("short and to the right"),
}


def show(page: Page, result: Splash) -> None:
    show_steps(page)
    reach = distance(page.tables[SplashTable].splash_squares, page.tables)
    if result.direction:
        page.verdict(_("Scattered {distance}", distance=distance(result.squares, page.tables)), "bad")
        page.extend(page.word(result.direction))
        page.say(
            _("Left and right are the thrower's.") if result.direction not in ("short", "long") else "",
            _("No direct hit: all within {distance} of where it lands are splashed.", distance=reach),
        )
    elif result.direct_hit:
        page.verdict(_("Direct hit"), "good")
        page.say(
            _("The target takes direct hit damage, and all others within {distance} are splashed.", distance=reach)
        )
    else:
        page.verdict(_("The intersection is hit"), "good")
        page.say(_("No direct hit: all in the adjacent squares are splashed."))


_TOUCH_AC: Known[Any] = Known(lambda one: None if "intersection" in one.typed else known.touch_ac(one, ranged=True))

_COMMAND = Command(
    splash,
    show,
    title=N_("Splash weapons"),
    summary=N_("Throw a splash weapon, and see where it lands."),
    details=[
        N_(
            "A standard action: a ranged attack on a creature, which takes a direct hit while all within 1.5 "
            "m are splashed, or on a grid intersection at AC 5, which only splashes the squares around it. A "
            "miss lands one square off for each range increment. Dice: the d20, then a d8 for the direction "
            "of a miss."
        )
    ],
    value=N_("hit or scattered."),
    examples=[
        "dnd splash 2 --intersection",
        "dnd splash 2 --ac 15 --increments 3 -d 16,1",
        "dnd splash 4 --ac 12 --increments 2 --odds",
    ],
    parameters=[
        argument(N_("BONUS"), N_("The thrower's ranged attack bonus.")),
        option("--ac --ca", N_("Aim at a creature with this touch AC."), on=_TOUCH_AC),
        flag("--intersection", N_("Aim at a grid intersection.")),
        option("--increments --facteurs", N_("Range increments to the mark, begun or whole; 1 by default.")),
    ],
    checks=[options.check_attacker, at_most_one("ac", "intersection")],
    from_scene=known.matchup,
    acts=True,
    words=WORDS,
    fails=Failing(("scattered",)),
    errors={
        "one-target": N_("Give --ac for a creature, or --intersection."),
        "too-far": N_("A thrown weapon reaches {most} range increments at most. Come closer."),
    },
    rulings=[
        filled(
            N_("Each range increment past the first takes 2 off the attack, and a throw reaches five at most."),
            N_("The text takes the attack roll as known."),
        ),
        filled(
            N_("The attack on a creature is against its touch AC."),
            N_("The text asks for a ranged attack without saying against which AC."),
        ),
        filled(
            N_(
                "On the d8, 1 is back toward the thrower, and the rest follow clockwise. The distance is in "
                "squares, and the weapon splashes where it lands."
            ),
            N_("The text refers to a diagram that it does not print."),
        ),
        NATURAL_RULING,
    ],
    headings=["Lancer une arme à impact"],
    keywords="flask flasque fiole acid acide alchemist fire feu grégeois holy water eau bénite scatter dispersion",
    tables=["splash", "d20", "grid"],
    own_tables=own_tables,
)
COMMAND = with_total(_COMMAND, "bonus", naturals_decide=True)
