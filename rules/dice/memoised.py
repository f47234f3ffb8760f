"""Seeded dice for a long run, which keep no record and remember what each course of a step came to."""

from bisect import bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from random import Random
from typing import Any

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.base import Dice, T
from meneuse.rules.dice.expression import Expression
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.dice.seeded import Seeded

# The common courses come first, so a small memory holds nearly all that will be met again.
_MOST_COURSES = 12_000


class _Fork(dict[Any, Any]):
    """The roll that a step makes once its earlier ones have given `path`, and what follows each of its outcomes."""

    __slots__ = ("path", "roll")

    def __init__(self, roll: Callable[[], Any], path: tuple[Any, ...]) -> None:
        self.roll, self.path = roll, path


class Memoised(Seeded):
    """Dice with the faces of `Seeded`, which run a `part` or `familiar` step only if its rolls fall in a new way."""

    def __init__(self) -> None:
        super().__init__(0)
        self._stream = Random(0)
        self._random = self._stream.random
        self._starts: dict[Any, Any] = {}
        self._picker = lru_cache(256)(self._picking)
        self._totals: dict[Expression | str, Callable[[], int]] = {}
        self._room = _MOST_COURSES

    def restart(self, seed: int) -> None:
        self.seed = seed
        self._stream.seed(seed)

    def total(self, pool: Expression | str, purpose: str) -> int:
        return (self._totals.get(pool) or self._roller(pool))()

    def pick(self, bands: Bands[T], purpose: str) -> T:
        outcome: T = self._picker(bands)()
        return outcome

    def note(self, fact: object) -> None:
        pass

    def part(self, step: Callable[[Dice], T]) -> T:
        return self.familiar(step)

    def familiar(self, step: Callable[..., T], *arguments: object) -> T:
        known = self._starts
        key: Any = (step, arguments)
        found: Any = known.get(key)
        while type(found) is _Fork:
            known, key = found, found.roll()
            found = known.get(key)
        result: T = self._learnt(step, arguments, known, key) if found is None else found
        return result

    def _picking(self, bands: Bands[Any]) -> Callable[[], Any]:
        random, sides, tops, outcomes = self._random, bands.die.sides, bands.tops, bands.outcomes
        return lambda: outcomes[bisect_right(tops, random() * sides)]

    def _roller(self, pool: Expression | str) -> Callable[[], int]:
        if pool not in self._totals:
            self._totals[pool] = self.each_total(pool).__next__
        return self._totals[pool]

    def _learnt(self, step: Callable[..., Any], arguments: tuple[object, ...], known: dict[Any, Any], key: Any) -> Any:
        path = (*known.path, key) if type(known) is _Fork else ()
        learner = _Learner(self, path)
        result = step(learner, *arguments)
        if self._room > 0:
            self._room -= 1 + len(learner.new)
            for roll, outcome in learner.new:
                known[key] = fork = _Fork(roll, path)
                known, key, path = fork, outcome, (*path, outcome)
            known[key] = result
        return result


class _Learner(Rolling):
    """Dice that give a step the outcomes that are already rolled, then roll on, and list each `new` roll."""

    def __init__(self, dice: Memoised, rolled: tuple[Any, ...]) -> None:
        self._dice, self._rolled = dice, list(reversed(rolled))
        self.new: list[tuple[Callable[[], Any], Any]] = []

    def total(self, pool: Expression | str, purpose: str) -> int:
        return self._next(self._dice._roller(pool))

    def pick(self, bands: Bands[T], purpose: str) -> T:
        outcome: T = self._next(self._dice._picker(bands))
        return outcome

    def part(self, step: Callable[[Dice], T]) -> T:
        return self.familiar(step)

    def familiar(self, step: Callable[..., T], *arguments: object) -> T:
        return self._next(partial(self._dice.familiar, step, *arguments))

    def note(self, fact: object) -> None:
        pass

    def _next(self, roll: Callable[[], T]) -> T:
        if not self._rolled:
            self._rolled.append(outcome := roll())
            self.new.append((roll, outcome))
        found: T = self._rolled.pop()
        return found
