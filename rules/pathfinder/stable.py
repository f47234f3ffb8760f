"""A stable creature, hour by hour."""

from msgspec import Struct

from meneuse.rules.d20.conditions.dying import Stable, StableOutcome, check_down, weaken
from meneuse.rules.dice import Dice
from meneuse.rules.facts import Round
from meneuse.rules.pathfinder.dying import constitution_roll
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Tables

_State = tuple[StableOutcome, int, bool]


class Steadied(Struct, frozen=True):
    """An untended creature is now as safe as a tended one."""


@checked
def stable(
    dice: Dice,
    hp: Signed,
    con: Positive,
    *,
    tended: bool = False,
    hours: Rounds | None = None,
    con_loss: Count = 0,
    tables: Tables = BUILTIN,
) -> Stable:
    """Play until it wakes or dies, for `hours` hours at most."""
    check_down(hp, con)

    def lie(dice: Dice, state: _State) -> _State:
        _, hp, tended = state
        dice.note(Round("hour"))
        success = constitution_roll(dice, hp, con - con_loss, tables, twenty_succeeds=True)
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
