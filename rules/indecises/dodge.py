"""Dodging or parrying a missile."""

from collections.abc import Sequence

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.facts import Term
from meneuse.rules.indecises.test import modified_roll
from meneuse.rules.ranges import Measure, checked
from meneuse.tables import BUILTIN, Count, DataError, Signed, Table, Tables


class Band(Table, frozen=True):
    from_metres: Count
    modifier: Signed


class DodgeTable(Table, frozen=True):
    ID = "indecises/dodge"

    bands: dict[str, Band]

    def __post_init__(self) -> None:
        starts = [band.from_metres for band in self.bands.values()]
        for name, band in self.bands.items():
            if starts.count(band.from_metres) > 1:
                raise DataError("overlap", f"bands.{name}", at=band.from_metres)


class Dodge(Struct, frozen=True):
    """`total` and `modifier` are None when the missile comes from too near."""

    total: int | None
    modifier: int | None
    success: bool | None

    @property
    def value(self) -> int | None:
        return self.total


@checked
def dodge(
    dice: Dice,
    distance: Measure,
    modifier: int = 0,
    *,
    target: int | None = None,
    boosts: Sequence[Term] = (),
    tables: Tables = BUILTIN,
) -> Dodge:
    """`distance` is how far the missile flies, in metres."""
    reached = [band for band in tables[DodgeTable].bands.values() if distance >= band.from_metres]
    if not reached:
        return Dodge(None, None, None if target is None else False)
    penalty = max(reached, key=lambda band: band.from_metres).modifier
    modifiers = [("distance", penalty), ("modifiers", modifier), *((term.source, term.amount) for term in boosts)]
    rolled = modified_roll(dice, modifiers, target)
    return Dodge(rolled.total, rolled.modifier, rolled.success)
