"""Throwing a splash weapon, and where a miss lands."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.dice import Bands, Dice
from meneuse.rules.dnd35.d20 import aiming, hits
from meneuse.rules.dnd35.grid import GridTable
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Boost
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables
from meneuse.tables.checks import Ranges, check_ranges

# As the thrower sees it.
Direction = Literal["short", "short-left", "left", "long-left", "long", "long-right", "right", "short-right"]


class SplashTable(Table, frozen=True):
    ID = "dnd35/splash"

    intersection_ac: Signed
    per_increment: Signed
    scatter_squares: Count
    splash_squares: Count
    directions: Ranges[Direction]
    most_increments: Positive

    def __post_init__(self) -> None:
        check_ranges("directions", self.directions, 1, 8)


class Splash(Struct, frozen=True):
    """A miss lands `squares` (or `metres`) from its mark, in `direction`."""

    outcome: Literal["hit", "scattered"]
    bonus: int
    ac: int
    direct_hit: bool = False
    direction: Direction | None = None
    squares: int = 0
    metres: Fraction = Fraction(0)

    @property
    def value(self) -> Literal["hit", "scattered"]:
        return self.outcome


@checked
def splash(
    dice: Dice,
    bonus: Signed,
    ac: Signed | None = None,
    *,
    intersection: bool = False,
    increments: Positive = 1,
    boosts: Sequence[Boost] = (),
    sides: Matchup | None = None,
    tables: Tables = BUILTIN,
) -> Splash:
    """Aim at a creature's `ac` or at an `intersection` of the grid, so many range increments away."""
    if (ac is not None) == intersection:
        raise RuleError("one-target")
    table = tables[SplashTable]
    if increments > table.most_increments:
        raise RuleError("too-far", most=table.most_increments)
    target = table.intersection_ac if ac is None else ac
    distance = ("range", table.per_increment * (increments - 1))
    ours = Added.of("bonus", ("base", bonus), distance, *aiming(sides, boosts, tables, ranged=True))
    ours.tell(dice)
    if hits(dice, ours.total, target, "attack", tables):
        return Splash("hit", ours.total, target, direct_hit=not intersection)
    direction = dice.pick(Bands.of_ranges(table.directions), "direction")
    squares = table.scatter_squares * increments
    return Splash("scattered", ours.total, target, False, direction, squares, squares * tables[GridTable].square_metres)
