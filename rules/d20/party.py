"""What both d20 games need to know of the two sides of an encounter."""

from collections.abc import Sequence
from fractions import Fraction

from meneuse.rules.errors import RuleError
from meneuse.rules.fight.rating import Rated, Rating


def mean_level(party: Sequence[Rated]) -> Fraction:
    """A character's level is its hit dice."""
    if lacking := [one.name for one in party if one.hd is None]:
        raise RuleError("no-level", names=lacking)
    return Fraction(sum(one.hd or 0 for one in party), len(party))


def nearest(level: Fraction) -> int:
    """A half goes up."""
    return int(level + Fraction(1, 2))


def ratings(foes: Sequence[Rated]) -> list[Rating]:
    if lacking := [one.name for one in foes if one.cr is None]:
        raise RuleError("no-rating", names=lacking)
    return [one.cr for one in foes if one.cr]
