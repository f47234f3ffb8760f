"""Holding one's breath, then drowning."""

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.ranges import Rounds, checked
from meneuse.rules.runequest.check import pass_roll
from meneuse.tables import BUILTIN, Count, Percent, Positive, Table, Tables


class DrownTable(Table, frozen=True):
    ID = "runequest/drown"

    free_rounds: Count
    multipliers: tuple[Count, ...]
    last_chance: Percent
    damage: Expression
    drowning_multiplier: Count
    surprise_multiplier: Count

    @property
    def first_late_round(self) -> int:
        """The round from which the chance no longer changes."""
        return self.free_rounds + len(self.multipliers) + 1

    def chance(self, con: int, round_number: int) -> int:
        if round_number >= self.first_late_round:
            return min(self.last_chance, con)
        return con * self.multipliers[round_number - self.free_rounds - 1]


class Drowning(Struct, frozen=True):
    """`failed_round` is None if breath held, or had failed before these rounds."""

    damage: int
    failed_round: int | None
    drowning: bool
    last_round: int
    dead_round: int | None = None

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.damage, "chest", blow=False))


class FreeRound(Struct, frozen=True):
    """A round held without a roll."""


@checked
def drown(
    dice: Dice,
    con: Positive,
    *,
    rounds: Rounds | None = None,
    first_round: Positive = 1,
    drowning: bool = False,
    surprised_pow: Positive | None = None,
    hp: Positive | None = None,
    tables: Tables = BUILTIN,
) -> Drowning:
    """Play `rounds` rounds under water, or else until breath fails (one round, if it already has).

    `surprised_pow` is the POW of a victim who had no warning. It stops once the damage reaches `hp`.
    """
    if surprised_pow is not None and (first_round > 1 or drowning):
        raise RuleError("late-surprise")
    table = tables[DrownTable]

    def hold_breath(dice: Dice, number: int | None) -> tuple[int | None, int]:
        # The state is the round, which stops growing once its chance does, or None once breath has failed.
        assert number is not None
        dice.note(Round())
        if number <= table.free_rounds:
            dice.note(FreeRound())
        elif not pass_roll(dice, table.chance(con, number), "breath", tables, floor=False):
            return None, 0
        return min(number + 1, table.first_late_round), 1

    def take_water(dice: Dice, just_failed: bool) -> tuple[bool, int]:
        if not just_failed:
            dice.note(Round())
            if pass_roll(dice, con * table.drowning_multiplier, "con", tables, floor=False):
                return False, 0
        return False, max(0, dice.total(table.damage, "damage"))

    def sink(dice: Dice, state: tuple[bool, int]) -> tuple[tuple[bool, int], int]:
        return (False, state[1] + take_water(dice, state[0])[1]), 1

    held = 0
    if surprised_pow and not pass_roll(dice, surprised_pow * table.surprise_multiplier, "pow", tables, floor=False):
        dice.note(Round())
    elif not drowning:
        holding: int | None = first_round
        holding, held = dice.tally(hold_breath, holding, rounds, lambda number: number is None)
        if holding is not None:
            return Drowning(0, None, False, first_round + held - 1)
    remaining = rounds - held if rounds else 1
    if hp is None:
        _, damage = dice.tally(take_water, not drowning, remaining)
    else:
        (_, damage), remaining = dice.tally(sink, (not drowning, 0), remaining, lambda state: state[1] >= hp)
    last, dead = first_round + held + remaining - 1, hp is not None and damage >= hp
    if dead:
        dice.stop_early()
    return Drowning(damage, None if drowning else first_round + held, True, last, last if dead else None)
