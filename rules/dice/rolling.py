"""The record and the loops, which all dice share except the exact ones."""

from collections.abc import Callable
from typing import cast

from msgspec.structs import replace

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.base import Dice, Roll, State, T, Worked
from meneuse.rules.dice.expression import Expression, as_dice
from meneuse.rules.dice.pool import Pool
from meneuse.rules.errors import LimitError, MoreDiceNeeded
from meneuse.rules.limits import MAX_DICE, MAX_ROUNDS


class Rolling(Dice):
    """Subclasses say where faces come from. This class alone has none, and serves for expressions without dice."""

    def __init__(self) -> None:
        self._record: list[object] = []
        self._spare = MAX_DICE

    def total(self, pool: Expression | str, purpose: str) -> int:
        if isinstance(pool, str):
            pool = as_dice(pool)
        self._spare = MAX_DICE - pool._dice_count
        if pool.__class__ is Pool:
            return self._group(pool, purpose) if pool._dice_count else 0
        record = self._record
        if shifted := pool._shifted:
            total = self._group(shifted[0], purpose) + shifted[1]
            record.append(Worked(purpose, pool, total, 1))
            return total
        before = len(record)
        total = pool._evaluate(self, purpose)
        record.append(Worked(purpose, pool, total, len(record) - before))
        return total

    def pick(self, bands: Bands[T], purpose: str) -> T:
        return bands.outcome(self._group(bands.die, purpose))

    def note(self, fact: object) -> None:
        self._record.append(fact)

    def play(
        self,
        step: Callable[[Dice, State], State],
        state: State,
        until: Callable[[State], bool],
        limit: int | None = None,
    ) -> tuple[State, int | None]:
        return self.tally(lambda dice, current: (step(dice, current), 1), state, limit, until)

    def tally(
        self,
        step: Callable[[Dice, State], tuple[State, int]],
        state: State,
        rounds: int | None,
        until: Callable[[State], bool] | None = None,
    ) -> tuple[State, int]:
        total = 0
        for _ in range(MAX_ROUNDS if rounds is None else rounds):
            if until and until(state):
                break
            state, gain = step(self, state)
            total += gain
        if rounds is None and not (until and until(state)):
            raise LimitError("no-end", limit=MAX_ROUNDS)
        return state, total

    def abreast(self, first: Callable[[Dice], T], then: Callable[[Dice, T], int], count: int) -> tuple[int, ...]:
        begun = [first(self) for _ in range(count)]
        return tuple(sorted([then(self, part) for part in begun]))

    def take(self) -> list[object]:
        record, self._record = self._record, []
        return record

    def _face(self, pool: Pool, purpose: str, rolled: int) -> int:
        """The next face of a group, of which so many are already rolled."""
        raise MoreDiceNeeded("more-dice", purpose=purpose, dice=str(pool), given=rolled)

    def _group(self, pool: Pool, purpose: str) -> int:
        faces = [self._face(pool, purpose, rolled) for rolled in range(pool.count)]

        def extra() -> int:
            self._spend(1)
            faces.append(self._face(pool, purpose, len(faces)))
            return faces[-1]

        total = pool._settle(tuple(faces), extra)
        self._record.append(Roll(purpose, pool, tuple(faces), total))
        return total

    def _recorded(self) -> int:
        return len(self._record)

    def _discard(self, start: int, stop: int) -> None:
        self._record[start:stop] = [replace(cast(Roll, roll), discarded=True) for roll in self._record[start:stop]]

    def _spend(self, dice: int) -> None:
        self._spare -= dice
        if self._spare < 0:
            raise LimitError("too-many-dice", limit=MAX_DICE)
