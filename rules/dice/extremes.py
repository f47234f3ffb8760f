"""What a rule can come to at best and at worst, without the cost of its odds."""

from collections.abc import Callable, Iterator, Sequence

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.base import Dice, T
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


class _Extreme(Rolling):
    """Dice that follow some `choices`, then take the first outcome of each pick, and leave the others `waiting`."""

    def __init__(self, choices: tuple[int, ...], waiting: list[tuple[int, ...]], worst: Sequence[str]) -> None:
        super().__init__()
        self._choices, self._waiting, self._worst, self._made = choices, waiting, worst, 0

    def total(self, pool: Expression | str, purpose: str) -> int:
        dice = as_dice(pool)
        if purpose in self._worst:
            return -MAX_NUMBER if dice.least is None else dice.least
        return MAX_NUMBER if dice.greatest is None else dice.greatest

    def pick(self, bands: Bands[T], purpose: str) -> T:
        outcomes = list(dict.fromkeys(bands.outcomes))
        if self._made == len(self._choices):
            self._waiting += [(*self._choices, other) for other in range(1, len(outcomes))]
            self._choices += (0,)
        self._made += 1
        return outcomes[self._choices[self._made - 1]]
