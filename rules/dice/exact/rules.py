"""The odds of a rule. Its dice fall every way, since it is run once for each course of events."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.base import Dice, PutOff, State, T
from meneuse.rules.dice.distribution import Distribution
from meneuse.rules.dice.exact import cost, loops
from meneuse.rules.dice.exact.loops import Odds
from meneuse.rules.dice.expression import Expression, as_dice
from meneuse.rules.dice.faces import Faces, Total
from meneuse.rules.dice.pool import Pool

Result = TypeVar("Result", bound=Hashable)

# What running a rule once costs, and what each roll or fact adds to that.
_RUN, _CALL = 4000, 1200


def odds(
    rule: Callable[..., Result], /, *arguments: Any, given: str | Iterable[int | Total] = (), **options: Any
) -> Distribution[Result]:
    """The exact odds of a rule's results. The `given` faces are fixed, and every roll after them is open."""
    found = _Exact(_Job(Faces(given))).explore(lambda dice: rule(dice, *arguments, **options))
    return Distribution.of(found.weights, found.denominator)


class _Fork:
    """One roll of the course being followed. `weight` and `denominator` are those of the course before it."""

    __slots__ = ("denominator", "faces_left", "outcomes", "place", "weight", "weights", "whole")

    def __init__(self, outcomes: Sequence[Any], weights: Sequence[int], whole: int) -> None:
        self.outcomes, self.weights, self.whole = outcomes, weights, whole
        self.place = 0
        self.weight = self.denominator = 1
        self.faces_left = False


class _Job:
    """What all the courses of one rule share."""

    def __init__(self, faces: Faces) -> None:
        self.faces = faces
        self.work = cost.Work(cost.RULE_BUDGET)
        self.totals: dict[Expression, Distribution[int]] = {}
        self.parts: dict[Hashable, Odds[Any]] = {}

    def odds_of(self, expression: Expression) -> Distribution[int]:
        from meneuse.rules.dice.exact.expressions import expression_odds

        if expression not in self.totals:
            found, spent = expression_odds(expression)
            # The first expression has a budget of its own, which covers one run of the rule for each total.
            self.work.spend(spent if self.totals else -len(found) * (2 * _RUN + found.denominator.bit_length()))
            self.totals[expression] = found
        return self.totals[expression]

    def fixed(self, pool: Pool, purpose: str) -> Expression:
        """What is left of a group once the faces given are put in."""
        from meneuse.rules.dice.nodes import Number, Sum

        faces, traits = self.faces, pool.traits
        if not faces.waiting or not pool.count:
            return pool
        if (total := faces.next_total(pool)) is not None:
            return Number(total)
        if traits.keep or traits.reroll or traits.explode:
            return Number(faces.whole_group(pool, purpose))
        known = pool._with_count(min(pool.count, len(faces.waiting)))
        total = known._settle([faces.next_face(pool, purpose) for _ in range(known.count)], int)
        return Sum([(1, Number(total)), (1, pool._with_count(pool.count - known.count))])


class _Exact(Dice):
    """Follows a trail of forks, adding one whenever the rule rolls past its end.

    Given faces are all used before the first true fork, so every course meets them in the same places.
    """

    exact = True

    def __init__(self, job: _Job) -> None:
        self._job = job
        self._trail: list[_Fork] = []
        self._depth = self._calls = 0
        self._faces_left = False

    def explore(self, run: Callable[[Dice], Result]) -> Odds[Result]:
        trail, work, has_faces = self._trail, self._job.work, bool(self._job.faces.waiting)
        parts: dict[int, dict[Result, int]] = {}
        priced = None
        while True:
            self._depth = self._calls = 0
            self._faces_left = has_faces
            result = run(self)
            if has_faces:
                self._job.faces.finish()
            if not trail:
                return Odds({result: 1}, 1)
            last = trail[-1]
            if last is not priced:
                priced, part = last, parts.setdefault(last.denominator * last.whole, {})
                bits = last.denominator.bit_length(), last.whole.bit_length()
                price = _RUN + cost.multiplication(*bits) + sum(bits) / 2
            share = last.weights[last.place]
            weight = share if last.weight == 1 else last.weight * share
            part[result] = part[result] + weight if result in part else weight
            work.spend(price + _CALL * (self._calls + self._depth))
            while trail and trail[-1].place == len(trail[-1].weights) - 1:
                trail.pop()
            if not trail:
                return loops.merged(parts, work)
            trail[-1].place += 1

    def _draw(self, fork: Callable[[], _Fork]) -> Any:
        trail = self._trail
        if self._depth == len(trail):
            new = fork()
            self._job.work.spend(3 * _CALL)
            new.faces_left = bool(self._job.faces.waiting)
            if trail:
                before = trail[-1]
                new.weight = before.weight * before.weights[before.place]
                new.denominator = before.denominator * before.whole
            trail.append(new)
        here = trail[self._depth]
        self._depth += 1
        self._faces_left = here.faces_left
        return here.outcomes[here.place]

    def _draw_from(self, find: Callable[[], Odds[Result]]) -> Result:
        def fork() -> _Fork:
            found = find()
            return _Fork(list(found.weights), list(found.weights.values()), found.denominator)

        result: Result = self._draw(fork)
        return result

    def _odds_of(self, step: Callable[[Dice, Any], Result], state: object) -> Odds[Result]:
        return _Exact(self._job).explore(lambda dice: step(dice, state))

    def total(self, pool: Expression | str, purpose: str) -> int:
        def fork() -> _Fork:
            job, dice = self._job, as_dice(pool)
            found = job.odds_of(dice._replace_pools(partial(job.fixed, purpose=purpose)) if self._faces_left else dice)
            return _Fork(found.outcomes, found.weights, found.denominator)

        total: int = self._draw(fork)
        return total

    def pick(self, bands: Bands[T], purpose: str) -> T:
        if self._faces_left:
            return bands.outcome(self.total(bands.die, purpose))

        def fork() -> _Fork:
            outcomes, weights = bands.weighed()
            return _Fork(outcomes, weights, sum(weights))

        outcome: T = self._draw(fork)
        return outcome

    def stop_early(self) -> None:
        self._job.faces.open = True

    def aside(self, step: Callable[[Dice], T]) -> T | PutOff:
        """Faces given for it are checked and used up, so that the line of a roll also gives its odds."""
        from meneuse.rules.dice.given import Given

        if self._job.faces.waiting:
            given = Given(self._job.faces.waiting)
            given.aside(step)
            self._job.faces.waiting = given._faces.waiting
        return PutOff()

    def note(self, fact: object) -> None:
        self._calls += 1

    def part(self, step: Callable[[Dice], T]) -> T:
        def find() -> Odds[Any]:
            if step not in self._job.parts:
                self._job.parts[step] = _Exact(self._job).explore(step)
            return self._job.parts[step]

        return step(self) if self._faces_left else self._draw_from(find)

    def play(
        self,
        step: Callable[[Dice, State], State],
        state: State,
        until: Callable[[State], bool],
        limit: int | None = None,
    ) -> tuple[State, int | None]:
        if limit is not None:
            return self.tally(lambda dice, current: (step(dice, current), 0), state, limit, until)[0], None
        while self._faces_left and not until(state):
            state = step(self, state)
            self._job.work.spend(_CALL)
        return self._draw_from(lambda: loops.absorbed(partial(self._odds_of, step), state, until, self._job.work)), None

    def tally(
        self,
        step: Callable[[Dice, State], tuple[State, int]],
        state: State,
        rounds: int | None,
        until: Callable[[State], bool] | None = None,
    ) -> tuple[State, int]:
        ends, work = until or _never, self._job.work
        state, total, rounds = self._on_given_faces(step, state, rounds, ends)
        last, gain = self._draw_from(lambda: loops.tallied(partial(self._odds_of, step), state, rounds, ends, work))
        return last, total + gain

    def accrue(
        self, step: Callable[[Dice, State], tuple[State, int]], state: State, until: Callable[[State], bool]
    ) -> tuple[State, int]:
        state, total, _ = self._on_given_faces(step, state, None, until)
        last, gain = self._draw_from(lambda: loops.accrued(partial(self._odds_of, step), state, until, self._job.work))
        return last, total + gain

    def _on_given_faces(
        self,
        step: Callable[[Dice, State], tuple[State, int]],
        state: State,
        rounds: int | None,
        until: Callable[[State], bool],
    ) -> tuple[State, int, int | None]:
        """Step while given faces are left. Return the state reached, the gains so far, and the rounds that remain."""
        total = 0
        while self._faces_left and rounds != 0 and not until(state):
            state, gain = step(self, state)
            total, rounds = total + gain, rounds and rounds - 1
            self._job.work.spend(_CALL)
        return state, total, rounds

    def abreast(self, first: Callable[[Dice], T], then: Callable[[Dice, T], int], count: int) -> tuple[int, ...]:
        begun: list[T] = []
        while self._faces_left and len(begun) < count:
            begun.append(first(self))
        done: list[int] = []
        while self._faces_left and len(done) < count:
            done.append(then(self, begun[len(done)]))

        def rest() -> Odds[tuple[int, ...]]:
            parts = [self._odds_of(then, part) for part in begun[len(done) :]]
            if len(begun) < count:
                parts += [self._odds_of(lambda dice, _: then(dice, first(dice)), None)] * (count - len(begun))
            return loops.gathered(parts, self._job.work)

        return tuple(sorted([*done, *self._draw_from(rest)]))

    def take(self) -> list[object]:
        return []


def _never(state: object) -> bool:
    return False
