"""What a rule can come to at best, at worst and on average, without the cost of its odds."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.base import Dice, T
from meneuse.rules.dice.distribution import Distribution
from meneuse.rules.dice.exact.rules import odds
from meneuse.rules.dice.expression import Expression, as_dice
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.limits import MAX_NUMBER


def extremes(step: Callable[[Dice], T], worst: Sequence[str] = ()) -> Iterator[T]:
    """A step's results for every outcome of each `pick`.

    Every total is at its greatest, or at its least if its purpose is among the `worst`.
    """
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        yield step(_Extreme(waiting.pop(), waiting, worst))


def averages(step: Callable[[Dice], T]) -> Iterator[tuple[float, T]]:
    """A step's results for every outcome of each `pick` and `part`, with their chances. Every total is at its mean."""
    waiting: list[tuple[int, ...]] = [()]
    while waiting:
        result = step(dice := _Average(waiting.pop(), waiting, ()))
        yield dice.chance, result


class _Extreme(Rolling):
    """Dice that follow some `choices`, then take the first outcome of each pick, and leave the others `waiting`."""

    def __init__(self, choices: tuple[int, ...], waiting: list[tuple[int, ...]], worst: Sequence[str]) -> None:
        super().__init__()
        self._choices, self._waiting, self._worst, self._made = choices, waiting, worst, 0
        self.chance = 1.0

    def total(self, pool: Expression | str, purpose: str) -> int:
        dice = as_dice(pool)
        if purpose in self._worst:
            return -MAX_NUMBER if dice.least is None else dice.least
        return MAX_NUMBER if dice.greatest is None else dice.greatest

    def pick(self, bands: Bands[T], purpose: str) -> T:
        return self._chosen(*bands.weighed())

    def _chosen(self, outcomes: Sequence[T], weights: Sequence[int]) -> T:
        if self._made == len(self._choices):
            self._waiting += [(*self._choices, other) for other in range(1, len(outcomes))]
            self._choices += (0,)
        place, self._made = self._choices[self._made], self._made + 1
        self.chance *= weights[place] / sum(weights)
        return outcomes[place]


class _Average(_Extreme):
    def total(self, pool: Expression | str, purpose: str) -> int:
        return mean_of(pool)

    def part(self, step: Callable[[Dice], T]) -> T:
        found: Distribution[T] = _odds(step)
        return self._chosen(found.outcomes, found.weights)


@lru_cache(maxsize=1024)
def mean_of(pool: Expression | str) -> int:
    """The dice of a stat block are as likely to fall high as low."""
    dice = as_dice(pool)
    return ((dice.least or 0) + (dice.greatest or dice.least or 0) + 1) // 2


_odds = lru_cache(maxsize=1024)(odds)
