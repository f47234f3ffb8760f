from typing import Annotated

from meneuse.cli.kit import (
    BONUS,
    N_,
    SCORE,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Roles,
    Ruling,
    _,
    argument,
    flag,
    option,
)
from meneuse.cli.views.dnd35 import NATURAL_RULING, WORDS, distance
from meneuse.rules.dnd35.d20 import D20Table
from meneuse.rules.dnd35.grid import GridTable
from meneuse.rules.dnd35.splash import Splash, SplashTable, splash


@Command(
    system="dnd35",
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
    fails=Failing(("scattered",)),
    words={
        "hit": N_("on the mark"),
        "scattered": N_("scattered"),
        **WORDS,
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
    },
    errors={"one-target": N_("Give --ac for a creature, or --intersection.")},
    rulings=[
        Ruling(
            "filled",
            N_("Each range increment past the first takes 2 off the attack."),
            N_("The text takes the attack roll as known."),
        ),
        Ruling(
            "filled",
            N_("The attack on a creature is against its touch AC."),
            N_("The text asks for a ranged attack without saying against which AC."),
        ),
        Ruling(
            "filled",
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
    tables=[SplashTable, D20Table, GridTable],
    roles=Roles(on={"ac": ""}),
)
def run(
    call: Call,
    bonus: Annotated[int, argument(N_("BONUS"), BONUS, N_("The thrower's ranged attack bonus."))],
    ac: Annotated[int | None, option("--ac --ca", BONUS, N_("Aim at a creature with this touch AC."))] = None,
    intersection: Annotated[bool, flag("--intersection", N_("Aim at a grid intersection."))] = False,
    increments: Annotated[
        int, option("--increments --facteurs", SCORE, N_("Range increments to the mark, begun or whole; 1 by default."))
    ] = 1,
) -> Plan[Splash]:
    call.at_most_one("ac", "intersection")
    tables = call.tables

    def show(page: Page, result: Splash) -> None:
        page.steps()
        reach = distance(tables[SplashTable].splash_squares, tables)
        if result.direction:
            page.verdict(_("Scattered {distance}", distance=distance(result.squares, tables)), "bad")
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

    return Plan(
        lambda dice: splash(dice, bonus, ac, intersection=intersection, increments=increments, tables=tables), show
    )
