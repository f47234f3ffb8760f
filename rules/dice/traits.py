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
        """Those of some consecutive values that match."""
        first = self.target + (self.relation == ">") if self.relation[0] != "<" else values.start
        stop = self.target + (self.relation != "<") if self.relation[0] != ">" else values.stop
        return range(max(first, values.start), min(stop, values.stop))

    def __str__(self) -> str:
        bare = self.relation == "=" and self.target >= 0
        return f"{'' if bare else self.relation}{self.target}"


class Keep(Struct, frozen=True):
    how: Literal["kh", "kl", "dh", "dl"]
    count: int

    @property
    def highest(self) -> bool:
        return self.how in ("kh", "dl")

    def of(self, dice: int) -> int:
        """How many of so many dice are kept."""
        return min(self.count, dice) if self.how[0] == "k" else max(dice - self.count, 0)


class Traits(Struct, frozen=True):
    """They apply in the order of these fields, whatever the order in which they were written."""

    kind: Literal["fair", "folded", "fudge"] = "fair"
    reroll: Match | None = None
    reroll_once: bool = False
    explode: Match | None = None
    floor: int | None = None
    ceiling: int | None = None
    keep: Keep | None = None
    successes: Match | None = None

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
        if self.reroll:
            text += f"{'ro' if self.reroll_once else 'rr'}{self.reroll}"
        if self.explode:
            text += "!" if self.explode == Match("=", sides) else f"!{self.explode}"
        if self.floor is not None:
            text += f"mi{self.floor}"
        if self.ceiling is not None:
            text += f"ma{self.ceiling}"
        if self.keep:
            text += f"{self.keep.how}{self.keep.count}"
        if self.successes:
            text += f"cs{self.successes.relation}{self.successes.target}"
        return text


PLAIN = Traits()
