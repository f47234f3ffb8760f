"""Exact probabilities."""

from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, compress
from operator import mul
from typing import Any, Generic, TypeVar, cast

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)


class Distribution(Generic[T]):
    """Outcomes, each with a whole weight over one denominator. Numbers come in rising order.

    Where an endless tail was cut, the probabilities add up to 1 less `omitted`, and the mean and quantiles are
    those of the outcomes listed.
    """

    __slots__ = ("_denominator", "_outcomes", "_places", "_weights")

    def __init__(self, outcomes: Sequence[T], weights: Sequence[int], denominator: int) -> None:
        if all(weights):
            self._outcomes, self._weights = tuple(outcomes), tuple(weights)
        else:
            self._outcomes, self._weights = tuple(compress(outcomes, weights)), tuple(filter(None, weights))
        self._denominator = denominator
        self._places: dict[T, int] | None = None

    @staticmethod
    def of(weights: Mapping[U, int], denominator: int) -> "Distribution[U]":
        outcomes = sorted(cast(Any, weights)) if set(map(type, weights)) == {int} else list(weights)
        return Distribution(outcomes, [weights[outcome] for outcome in outcomes], denominator)

    @property
    def outcomes(self) -> tuple[T, ...]:
        return self._outcomes

    @property
    def weights(self) -> tuple[int, ...]:
        return self._weights

    @property
    def denominator(self) -> int:
        return self._denominator

    @property
    def omitted(self) -> Fraction:
        return Fraction(self._denominator - sum(self._weights), self._denominator)

    def probability(self, outcome: T) -> Fraction:
        if self._places is None:
            self._places = {outcome: place for place, outcome in enumerate(self._outcomes)}
        place = self._places.get(outcome)
        return Fraction(0 if place is None else self._weights[place], self._denominator)

    def items(self) -> Iterator[tuple[T, Fraction]]:
        """Each outcome with its probability."""
        return zip(self._outcomes, (Fraction(weight, self._denominator) for weight in self._weights), strict=True)

    def map(self, function: Callable[[T], U]) -> "Distribution[U]":
        """The distribution of something about each outcome: `odds.map(lambda fall: fall.location)`."""
        merged: dict[U, int] = {}
        for outcome, weight in zip(map(function, self._outcomes), self._weights, strict=True):
            merged[outcome] = merged[outcome] + weight if outcome in merged else weight
        return Distribution.of(merged, self._denominator)

    def at_least(self, value: int) -> Fraction:
        return Fraction(sum(self._weights[bisect_left(self._numbers(), value) :]), self._denominator)

    def at_most(self, value: int) -> Fraction:
        return Fraction(sum(self._weights[: bisect_left(self._numbers(), value + 1)]), self._denominator)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self._numbers(), self._weights)), sum(self._weights))

    @property
    def median(self) -> int:
        return self.quantile(Fraction(1, 2))

    def quantile(self, share: Fraction | float) -> int:
        """The least outcome that is reached or undercut with a probability of `share` or more."""
        if not 0 <= share <= 1:
            raise ValueError("a share is from 0 to 1")
        needed = (Fraction(str(share)) if isinstance(share, float) else share) * sum(self._weights)
        numbers = self._numbers()
        return numbers[min(bisect_left(list(accumulate(self._weights)), -(-needed // 1)), len(numbers) - 1)]

    def _numbers(self) -> tuple[int, ...]:
        if set(map(type, self._outcomes)) != {int}:
            raise TypeError("these outcomes are not all numbers: choose a number of theirs with map()")
        return cast(tuple[int, ...], self._outcomes)

    def __len__(self) -> int:
        return len(self._outcomes)

    def __iter__(self) -> Iterator[T]:
        return iter(self._outcomes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and dict(self.items()) == dict(other.items())

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return f"<Distribution of {len(self)} outcomes>"
