"""Holding one's breath, then drowning."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.ailments.lingering import DROWNED, Drowns
from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.rolls import check_roll
from meneuse.rules.dice import Dice
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Aftermath
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Count, Percent, Positive, Table, Tables

State = Literal["holding", "unconscious", "dying", "dead"]
_STATES: tuple[State, ...] = ("holding", "unconscious", "dying", "dead")


class DrownTable(Table, frozen=True):
    ID = "pathfinder/drown"

    rounds_per_con: Count
    active_percent: Percent
    dc: Count
    dc_per_round: Positive
    unconscious_hold_breath: bool

    def breath(self, con: int, active: bool, unconscious: bool = False) -> int:
        if unconscious and not self.unconscious_hold_breath:
            return 0
        return con * self.rounds_per_con * (self.active_percent if active else 100) // 100


class Drowning(Struct, frozen=True):
    """`breath` is the rounds held with no check, and `state` how it is in the `last_round` played.

    `dead_round` is when it dies, unless it is pulled out before. `unconscious` is true if being so cost it its breath.
    """

    failed_round: int | None
    dead_round: int | None
    breath: int
    last_round: int
    state: State
    unconscious: bool = False

    @property
    def value(self) -> int | None:
        return self.failed_round

    def aftermath(self) -> Aftermath:
        return Aftermath(() if self.failed_round is None else (Drowns(_STATES.index(self.state), self.unconscious),))


@checked
def drown(
    dice: Dice,
    con: Positive,
    *,
    active: bool = False,
    rounds: Rounds | None = None,
    first_round: Positive = 1,
    con_loss: Count = 0,
    unconscious: bool = False,
    tables: Tables = BUILTIN,
) -> Drowning:
    """Play `rounds` rounds under water, or else until a check fails. `con_loss` lowers the checks alone."""
    table = tables[DrownTable]
    unconscious = unconscious and not table.unconscious_hold_breath
    breath, modifier = table.breath(con, active, unconscious), ability_modifier(con - con_loss)

    def hold(dice: Dice, state: tuple[int, bool]) -> tuple[int, bool]:
        number = state[0] + 1
        dice.note(Round())
        dc = table.dc + (number - breath - 1) * table.dc_per_round
        return number, not check_roll(dice, (modifier,), dc, "constitution")

    held, last = max(breath, first_round - 1), rounds and first_round + rounds - 1
    checks = None if last is None else max(0, last - held)
    (number, failed), _ = dice.tally(lambda dice, now: (hold(dice, now), 0), (held, False), checks, lambda now: now[1])
    if not failed:
        return Drowning(None, None, breath, last or number, "holding", unconscious)
    dead = number + DROWNED - 1 - unconscious
    last = min(last or number, dead)
    return Drowning(number, dead, breath, last, _STATES[last - dead + DROWNED], unconscious)
