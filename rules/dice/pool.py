"""One group of like dice, and how its faces become a total."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final

from meneuse.rules.dice.expression import INFINITY, Expression, GroupRoller
from meneuse.rules.dice.traits import PLAIN, Traits
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_DICE, MAX_NUMBER

FOLDED_SIDES = (5, 7, 9, 11)


class Pool(Expression):
    """`Pool(3, 6)` is 3d6, and `pool * 2` has twice the dice."""

    __slots__ = ("_faces", "_kept", "_plain", "_sums_faces", "count", "sides", "traits")

    def __init__(self, count: int, sides: int, traits: Traits = PLAIN) -> None:
        if count > MAX_DICE:
            raise LimitError("too-many-dice", limit=MAX_DICE)
        if count < 0:
            raise RuleError("negative-count")
        if not 1 <= sides <= MAX_NUMBER:
            raise RuleError("bad-sides", limit=MAX_NUMBER)
        self.count: Final = count
        self.sides: Final = sides
        self.traits: Final = traits
        self._text = f"{count}d{sides}" if traits is PLAIN else f"{count}{traits.spell(sides)}"
        self._dice_count = count
        # What the real die shows: a folded d7 is rolled on a d8.
        self._faces: range = traits.values(sides + (traits.kind == "folded"))
        self._plain: bool = traits == PLAIN
        # Whether the faces need at most sorting and adding, which is much quicker than the general case.
        self._sums_faces: bool = self._plain or traits == Traits(keep=traits.keep)
        kept = traits.keep.of(count) if traits.keep else count
        self._kept: slice = slice(count - kept, count) if traits.keep and traits.keep.highest else slice(0, kept)
        if not self._sums_faces:
            self._check_traits()

    def __mul__(self, times: int) -> Pool:
        return self._with_count(self.count * times)

    def _with_count(self, count: int) -> Pool:
        return Pool(count, self.sides, self.traits)

    def _check_traits(self) -> None:
        traits = self.traits
        if traits.kind == "folded" and self.sides not in FOLDED_SIDES:
            raise RuleError("bad-fold")
        if traits.kind == "fudge" and traits.explode:
            raise RuleError("fudge-explosion")
        if traits.floor is not None and traits.ceiling is not None and traits.floor > traits.ceiling:
            raise RuleError("crossed-bounds")
        if _first_outside(traits.values(self.sides), [self._banned()]) is None:
            raise RuleError("endless-reroll")
        if _first_outside(traits.values(self.sides), [self._banned(), self._exploding()]) is None:
            raise RuleError("endless-explosion")

    def _banned(self) -> range:
        """The values on which a die can never come to rest."""
        traits = self.traits
        return traits.reroll.among(traits.values(self.sides)) if traits.reroll and not traits.reroll_once else range(0)

    def _exploding(self) -> range:
        return self.traits.explode.among(self.traits.values(self.sides)) if self.traits.explode else range(0)

    def _explodes(self) -> bool:
        return _first_outside(self._exploding(), [self._banned()]) is not None

    def _worth(self, face: int) -> int:
        return face // 2 if face > self.sides else face

    def _follow(self, face: int, extra: Callable[[], int]) -> int:
        """What a die is worth once its rerolls and explosions have run their course."""
        traits = self.traits
        total = 0
        while True:
            value = self._worth(face)
            while traits.reroll and traits.reroll.holds(value):
                value = self._worth(extra())
                if traits.reroll_once:
                    break
            total += value
            if not (traits.explode and traits.explode.holds(value)):
                return traits.clamp(total)
            face = extra()

    def _settle(self, faces: Sequence[int], extra: Callable[[], int]) -> int:
        """The total, from each die's first face and a source of further ones."""
        values = [self._follow(face, extra) for face in faces]
        if self.traits.keep:
            values = sorted(values)[self._kept]
        return sum(map(self.traits.successes.holds, values)) if self.traits.successes else sum(values)

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        return dice._group(self, purpose) if self.count else 0

    def _die_bounds(self) -> tuple[int, float]:
        traits = self.traits
        values, skipped = traits.values(self.sides), [self._banned(), self._exploding()]
        low = traits.clamp(_first_outside(values, skipped) or 0)
        if self._explodes():
            return low, INFINITY if traits.ceiling is None else traits.ceiling
        return low, traits.clamp(_first_outside(values[::-1], skipped) or 0)

    def _bounds(self) -> tuple[float, float]:
        kept = self._kept.stop - self._kept.start
        low, high = (1, self.sides) if self._sums_faces else self._die_bounds()
        if match := self.traits.successes:
            values = range(low, int(min(high, max(low, match.target) + 1)) + 1)
            matching = len(match.among(values))
            low, high = int(matching == len(values)), int(matching > 0)
        return (kept * low, kept * high) if kept else (0, 0)

    def _replace_pools(self, replace: Callable[[Pool], Expression]) -> Expression:
        return replace(self)


def _first_outside(values: range, spans: list[range]) -> int | None:
    """The first of the values that is in none of the spans, found without walking a million faces."""
    value = values.start
    while span := next((span for span in spans if value in span), None):
        value = span.stop if values.step > 0 else span.start - 1
    return value if value in values else None
