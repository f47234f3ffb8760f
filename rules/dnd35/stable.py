"""A stable creature, hour by hour."""

from meneuse.rules.d20.conditions.dying import Stable, StableOutcome, check_down, weaken
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.dying import dead_at, luck_roll
from meneuse.rules.dnd35.tables import ConditionTable
from meneuse.rules.facts import Round
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Signed, Tables

__all__ = ["Stable", "stable"]

_State = tuple[StableOutcome, int]


@checked
def stable(
    dice: Dice, hp: Signed, *, tended: bool = False, hours: Rounds | None = None, tables: Tables = BUILTIN
) -> Stable:
    """Play until it wakes or dies, for `hours` hours at most."""
    check_down(hp, limit := dead_at(tables))

    def lie(dice: Dice, state: _State) -> _State:
        dice.note(Round("hour"))
        if luck_roll(dice, tables[ConditionTable].figures.wake_chance, "wake"):
            return "disabled", state[1]
        hp = state[1] if tended else weaken(dice, state[1], tables)
        return "dead" if hp <= -limit else "stable", hp

    start: _State = ("stable", hp)
    (outcome, hp), played = dice.play(lie, start, lambda state: state[0] != "stable", hours)
    return Stable(outcome, hp, tended, played)
