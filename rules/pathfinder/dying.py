"""A dying creature, round by round."""

from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.conditions.dying import Dying, DyingOutcome, check_down, weaken
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.rolls import check_roll
from meneuse.rules.dice import Dice
from meneuse.rules.facts import Round
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Tables


def constitution_roll(dice: Dice, hp: int, con: int, tables: Tables, *, twenty_succeeds: bool = False) -> bool:
    dc = tables[ConditionTable].figures.constitution_dc
    return check_roll(dice, (ability_modifier(con), hp), dc, "constitution", twenty_succeeds=twenty_succeeds)


_State = tuple[DyingOutcome, int]


@checked
def dying(
    dice: Dice,
    hp: Signed,
    con: Positive,
    *,
    rounds: Rounds | None = None,
    bleeding: bool = False,
    con_loss: Count = 0,
    tables: Tables = BUILTIN,
) -> Dying:
    """Play until it is stable or dead, for `rounds` rounds at most.

    While it is `bleeding`, each check fails without a roll. The bleed's own damage is not counted here.
    `con_loss` is ability damage, which lowers the check and not the score.
    """
    check_down(hp, con)

    def struggle(dice: Dice, state: _State) -> tuple[_State, int]:
        _, hp = state
        dice.note(Round())
        if not bleeding and constitution_roll(dice, hp, con - con_loss, tables, twenty_succeeds=True):
            return ("stable", hp), 1
        hp = weaken(dice, hp, tables)
        return ("dead" if hp <= -con else "dying", hp), 1

    start: _State = ("dying", hp)
    (outcome, hp), played = dice.tally(struggle, start, rounds, lambda state: state[0] != "dying")
    return Dying(outcome, hp, played)
