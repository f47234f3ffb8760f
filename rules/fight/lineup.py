"""The order of a whole fight's turns, which is settled once."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import Any

from msgspec import Struct

from meneuse.rules.dice import Dice, Pool
from meneuse.rules.fight.fray import Anyone, Fray


class Lineup(Struct, frozen=True):
    """Places in the cast, from the first to act, and the initiative of each place if it rolled any."""

    order: tuple[int, ...]
    totals: tuple[int | None, ...]


class Muster:
    """The first `ours` of the cast are one side. Whoever is `first` rolls nothing, and nor does its lone enemy."""

    def __init__(
        self,
        fray: Fray[Any, Any],
        names: Sequence[str],
        cast: Sequence[Anyone],
        ours: int,
        first: int | None,
    ) -> None:
        self._game, self._names, self._cast, self._ours = fray.game, names, cast, ours
        standing = [place for place, warrior in enumerate(cast) if not warrior.down]
        self._first = [first] if first in standing else []
        self._others = [place for place in standing if place != first]
        self._ranks = {place: fray.rank(cast[place]) for place in self._others}
        self.bonuses = {
            place: fray.game.initiative_bonus(cast[place].one.fighter, cast[place].one.health)
            for place in self._others
            if len(self._others) > 1 and not fray.BY_RANK
        }

    def __call__(self, dice: Dice) -> Lineup:
        totals: list[int | None] = [None] * len(self._cast)
        keys = dict(self._ranks)
        for place, bonus in self.bonuses.items():
            one = self._cast[place].one
            dice.announce(about=self._names[place])
            totals[place] = total = (self._game.roll_initiative(dice, one.fighter, one.health) or 0) + bonus
            keys[place] = -total, -bonus
        order = list(self._first)
        for _, group in groupby(sorted(self._others, key=keys.__getitem__), keys.__getitem__):
            tied = list(group)
            # Among allies alone, the order that they were named in will do.
            while tied[0] < self._ours <= tied[-1]:
                order.append(tied.pop(picked(dice, len(tied), "tie")))
            order += tied
        return Lineup(tuple(order), tuple(totals))


def picked(dice: Dice, count: int, purpose: str) -> int:
    """One of so many, from 0. A lone one takes no die."""
    return dice.total(_die(count), purpose) - 1 if count > 1 else 0


@cache
def _die(sides: int) -> Pool:
    return Pool(1, sides)
