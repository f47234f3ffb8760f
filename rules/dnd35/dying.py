"""A dying creature, round by round."""

from meneuse.rules.d20.conditions.wounded import Dying, DyingOutcome, check_down, weaken
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.differences import ConditionTable
from meneuse.rules.dnd35.wounded import dead_at, luck_roll
from meneuse.rules.facts import Round
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Signed, Tables

__all__ = ["Dying", "dying"]

_State = tuple[DyingOutcome, int]


@checked
def dying(dice: Dice, hp: Signed, *, rounds: Rounds | None = None, tables: Tables = BUILTIN) -> Dying:
    """Play until it is stable or dead, for `rounds` rounds at most."""
    check_down(hp, limit := dead_at(tables))

    def struggle(dice: Dice, state: _State) -> tuple[_State, int]:
        dice.note(Round())
        if luck_roll(dice, tables[ConditionTable].figures.stabilize_chance, "stabilize"):
            return ("stable", state[1]), 1
        hp = weaken(dice, state[1], tables)
        return ("dead" if hp <= -limit else "dying", hp), 1

    start: _State = ("dying", hp)
    (outcome, hp), played = dice.tally(struggle, start, rounds, lambda state: state[0] != "dying")
    return Dying(outcome, hp, played)
