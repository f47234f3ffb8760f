"""One die, sorted into the few outcomes that a rule cares about."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import gcd
from typing import Generic, TypeVar

from meneuse.rules.dice.pool import Pool

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)


@lru_cache(maxsize=64)
def _die(sides: int) -> Pool:
    return Pool(1, sides)


class Bands(Generic[T_co]):
    """Built from `(highest face, outcome)` pairs in rising order. A band left with no face is dropped."""

    __slots__ = ("die", "outcomes", "tops")

    def __init__(self, sides: int, bands: Iterable[tuple[int, T_co]]) -> None:
        tops: list[int] = []
        outcomes: list[T_co] = []
        reached = 0
        for top, outcome in bands:
            if min(top, sides) > reached:
                reached = min(top, sides)
                tops.append(reached)
                outcomes.append(outcome)
        if reached != sides:
            raise ValueError(f"the bands stop at {reached} on a d{sides}")
        self.die = _die(sides)
        self.tops = tuple(tops)
        self.outcomes = tuple(outcomes)

    @staticmethod
    def by(sides: int, sort: Callable[[int], T]) -> "Bands[T]":
        """Make the bands from a function that gives each face its outcome."""
        return Bands(sides, [(face, sort(face)) for face in range(1, sides + 1)])

    @staticmethod
    def of_ranges(ranges: Mapping[T, tuple[int, int]]) -> "Bands[T]":
        """Make the bands from a table of each outcome's first and last faces."""
        bands = sorted(((last, outcome) for outcome, (_, last) in ranges.items()), key=lambda band: band[0])
        return Bands(bands[-1][0], bands)

    @staticmethod
    @lru_cache(maxsize=256)
    def percent(chance: int) -> "Bands[bool]":
        """True on a d100 of `chance` or less."""
        return Bands(100, [(chance, True), (100, False)])

    def outcome(self, face: int) -> T_co:
        return self.outcomes[bisect_left(self.tops, face)]

    def weighed(self) -> tuple[list[T_co], list[int]]:
        """Each outcome once, and its share of the faces in lowest terms."""
        faces: dict[T_co, int] = {}
        for outcome, top, below in zip(self.outcomes, self.tops, (0, *self.tops), strict=False):
            faces[outcome] = faces.get(outcome, 0) + top - below
        common = gcd(*faces.values())
        return list(faces), [count // common for count in faces.values()]
