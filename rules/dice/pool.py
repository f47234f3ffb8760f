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
        self._dice_count = count
        self._plain: bool = traits is PLAIN or traits == PLAIN
        # Whether the faces need at most sorting and adding, which is much quicker than the general case.
        self._sums_faces: bool = self._plain or (traits.keep is not None and traits == Traits(keep=traits.keep))
        self._kept: slice = traits.keep.among(count) if traits.keep else slice(0, count)
        if self._sums_faces:
            self._text = f"{count}d{sides}{traits.keep.how}{traits.keep.count}" if traits.keep else f"{count}d{sides}"
            self._faces = range(1, sides + 1)
        else:
            self._text = f"{count}{traits.spell(sides)}"
            # What the real die shows: a folded d7 is rolled on a d8.
            self._faces = traits.values(sides + (traits.kind == "folded"))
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
        if traits.failures and not traits.successes:
            raise RuleError("failures-alone")
        # One face cannot be all of them.
        if traits.explode and not traits.reroll and traits.explode.relation == "=" and self.sides > 1:
            return
        if traits.explode or (traits.reroll and not traits.reroll_once):
            values, banned = traits.values(self.sides), self._banned()
            if banned and _first_outside(values, banned) is None:
                raise RuleError("endless-reroll")
            if traits.explode and _first_outside(values, [*banned, traits.explode.among(values)]) is None:
                raise RuleError("endless-explosion")

    def _banned(self) -> list[range]:
        """The values on which a die can never come to rest."""
        traits = self.traits
        if traits.reroll_once or not traits.reroll:
            return []
        values = traits.values(self.sides)
        return [match.among(values) for match in traits.rerolls] if traits.reroll_too else [traits.reroll.among(values)]

    def _exploding(self) -> range:
        return self.traits.explode.among(self.traits.values(self.sides)) if self.traits.explode else range(0)

    def _explodes(self) -> bool:
        return _first_outside(self._exploding(), self._banned()) is not None

    def _worth(self, face: int) -> int:
        return face // 2 if face > self.sides else face

    def _rested(self, face: int, extra: Callable[[], int]) -> int:
        """What a face is worth once its rerolls have run their course."""
        traits, value = self.traits, self._worth(face)
        while traits.reroll and (
            traits.reroll.holds(value) or (traits.reroll_too and any(one.holds(value) for one in traits.reroll_too))
        ):
            value = self._worth(extra())
            if traits.reroll_once:
                break
        return value

    def _settle(self, faces: Sequence[int], extra: Callable[[], int]) -> int:
        """The group's total, from each die's first face. `extra` gives the further faces of rerolls and explosions."""
        traits, values = self.traits, []
        for face in faces:
            total = value = self._rested(face, extra)
            while traits.explode and traits.explode.holds(value):
                if traits.again:
                    values.append(traits.clamp(total))
                    total = 0
                value = self._rested(extra(), extra)
                total += value
            values.append(traits.clamp(total))
        if traits.keep:
            values = sorted(values)[traits.keep.among(len(values))]
        return sum(map(traits.score, values)) if traits.successes else sum(values)

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        return dice._group(self, purpose) if self.count else 0

    def _scores(self, values: range, skipped: list[range], endless: bool = False) -> tuple[float, float]:
        """The least and the most that one die adds to the total.

        It rests on one of the `values` that is not `skipped` or, if it is `endless`, on any higher one.
        """
        traits = self.traits
        low = traits.clamp(_first_outside(values, skipped) or 0)
        high: float = traits.clamp(_first_outside(values[::-1], skipped) or 0)
        if endless:
            high = INFINITY if traits.ceiling is None else traits.ceiling
        if not traits.successes:
            return low, high
        turns = [match.target + gap for match in (traits.successes, traits.failures) if match for gap in (-1, 0, 1)]
        scores = [traits.score(value) for value in (low, *turns) if low <= value <= high]
        return min(scores), max(scores)

    def _bounds(self) -> tuple[float, float]:
        traits, kept = self.traits, self._kept.stop - self._kept.start
        if self._sums_faces or not self.count:
            return kept, kept * self.sides
        values, banned, explodes = traits.values(self.sides), self._banned(), self._explodes()
        low, high = self._scores(values, [*banned, self._exploding()], explodes and not traits.again)
        if not (explodes and traits.again):
            return (kept * low, kept * high) if kept else (0, 0)
        least, most = self._scores(self._exploding(), banned)
        if traits.keep:
            low, high = least, most = min(low, least), max(high, most)
            if traits.keep.how[0] == "k":
                lengths = (kept, traits.keep.count)
                return min(n * low for n in lengths), max(n * high for n in lengths)
        return kept * low if least >= 0 else -INFINITY, kept * high if most <= 0 else INFINITY

    def _replace_pools(self, replace: Callable[[Pool], Expression]) -> Expression:
        return replace(self)


def _first_outside(values: range, spans: list[range]) -> int | None:
    """The first of the values that is in none of the spans, found without walking a million faces."""
    value = values.start
    while True:
        for span in spans:
            if value in span:
                value = span.stop if values.step > 0 else span.start - 1
                break
        else:
            return value if value in values else None
