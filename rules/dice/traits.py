"""What can follow `3d6`: the kind of die, rerolls, explosions, bounds, keeping and counting."""

import operator
from collections.abc import Callable
from typing import Literal

from msgspec import Struct

Relation = Literal["<", "<=", "=", ">=", ">"]

RELATIONS: dict[Relation, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


class Match(Struct, frozen=True):
    """A test on the value of one die."""

    relation: Relation
    target: int

    def holds(self, value: float) -> bool:
        return RELATIONS[self.relation](value, self.target)

    def among(self, values: range) -> range:
        """The part of a range of values that matches."""
        relation, target, first, stop = self.relation, self.target, values.start, values.stop
        if relation[0] != "<" and target >= first:
            first = target + (relation == ">")
        if relation[0] != ">" and target < stop:
            stop = target + (relation != "<")
        return range(first, stop)

    def __str__(self) -> str:
        return f"{self.target}" if self.relation == "=" and self.target >= 0 else f"{self.relation}{self.target}"


class Keep(Struct, frozen=True):
    how: Literal["kh", "kl", "dh", "dl"]
    count: int

    @property
    def highest(self) -> bool:
        return self.how in ("kh", "dl")

    def of(self, dice: int) -> int:
        """How many of so many dice are kept."""
        named = self.count if self.count < dice else dice
        return named if self.how[0] == "k" else dice - named

    def among(self, dice: int) -> slice:
        """The slice of so many sorted dice that is kept."""
        kept = self.of(dice)
        return slice(dice - kept, dice) if self.how in {"kh", "dl"} else slice(0, kept)

    def __str__(self) -> str:
        return f"{self.how}{self.count}"


class Traits(Struct, frozen=True):
    """The traits apply in one order, however they were written: rerolls, explosions, bounds, keeping, then counting.

    With `again`, a die that explodes adds a separate die. `reroll_too` are further faces that are rerolled like
    `reroll`.
    """

    kind: Literal["fair", "folded", "fudge"] = "fair"
    reroll: Match | None = None
    reroll_once: bool = False
    explode: Match | None = None
    floor: int | None = None
    ceiling: int | None = None
    keep: Keep | None = None
    successes: Match | None = None
    failures: Match | None = None
    again: bool = False
    reroll_too: tuple[Match, ...] = ()

    @property
    def rerolls(self) -> tuple[Match, ...]:
        return (self.reroll, *self.reroll_too) if self.reroll else ()

    def score(self, value: int) -> int:
        """What a die that is kept adds to the total."""
        if not self.successes:
            return value
        return self.successes.holds(value) - bool(self.failures and self.failures.holds(value))

    def values(self, sides: int) -> range:
        """What one bare die can be worth."""
        return range(-1, 2) if self.kind == "fudge" else range(1, sides + 1)

    def clamp(self, value: int) -> int:
        if self.floor is not None and value < self.floor:
            return self.floor
        if self.ceiling is not None and value > self.ceiling:
            return self.ceiling
        return value

    def spell(self, sides: int) -> str:
        text = "dF" if self.kind == "fudge" else f"d{sides}w" if self.kind == "folded" else f"d{sides}"
        for match in self.rerolls if self.reroll else ():
            text += f"{'ro' if self.reroll_once else 'rr'}{match!s}"
        if self.explode:
            text += "a" if self.again else "!"
            if self.explode != Match("=", sides):
                # A bare number after `a` is that face or more.
                text += f"{self.explode.relation}{self.explode.target}" if self.again else str(self.explode)
        if self.floor is not None:
            text += f"mi{self.floor}"
        if self.ceiling is not None:
            text += f"ma{self.ceiling}"
        if self.keep:
            text += str(self.keep)
        if self.successes:
            text += f"cs{self.successes.relation}{self.successes.target}"
        if self.failures:
            text += f"f{self.failures}"
        return text


PLAIN = Traits()
