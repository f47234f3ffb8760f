"""A stable creature, hour by hour."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.errors import check_range
from meneuse.rules.facts import Round
from meneuse.rules.limits import MAX_ROUNDS
from meneuse.rules.pathfinder._wounded import check_down, constitution_roll, hopeless, weaken
from meneuse.tables import BUILTIN, Tables

__all__ = ["Stable", "stable"]

Outcome = Literal["disabled", "stable", "dead"]
_State = tuple[Outcome, int, bool]


class Stable(Struct, frozen=True):
    """`tended` is true once it can no longer lose hit points. Exact dice leave `hours` as None."""

    outcome: Outcome
    hp: int
    tended: bool
    hours: int | None

    @property
    def value(self) -> Outcome:
        return self.outcome


class Steadied(Struct, frozen=True):
    """An untended creature is now as safe as a tended one."""


def stable(
    dice: Dice, hp: int, con: int, *, tended: bool = False, hours: int | None = None, tables: Tables = BUILTIN
) -> Stable:
    """Play until it wakes or dies, for `hours` hours at most. If it can do neither, one hour is played."""
    check_down(hp, con)
    check_range("hours", hours, 1, MAX_ROUNDS)
    if hours is None and tended and hopeless(hp, con, tables):
        hours = 1

    def lie(dice: Dice, state: _State) -> _State:
        _, hp, tended = state
        dice.note(Round("hour"))
        success = constitution_roll(dice, hp, con, tables)
        if tended:
            return "disabled" if success else "stable", hp, True
        if success:
            dice.note(Steadied())
            return "stable", hp, True
        hp = weaken(dice, hp, tables)
        return "dead" if hp <= -con else "stable", hp, False

    start: _State = ("stable", hp, tended)
    end, played = dice.play(lie, start, lambda state: state[0] != "stable", hours)
    return Stable(*end, played)
