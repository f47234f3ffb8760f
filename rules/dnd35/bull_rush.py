"""Shoving an opponent back."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.attack import AttackTable
from meneuse.rules.dnd35.contest import ContestTable, Side, Size, wins_by
from meneuse.rules.dnd35.grid import GridTable
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Percent, Positive, Signed, Table, Tables

Outcome = Literal["pushed", "repelled", "impossible"]


class BullRushTable(Table, frozen=True):
    ID = "dnd35/bull-rush"

    charge: Signed
    squares: Count
    margin_per_square: Positive
    stray_percent: Percent


class BullRush(Struct, frozen=True):
    """The defender goes back `squares` (or `metres`) at most, and the attacker `recoil` squares."""

    outcome: Outcome
    bonus: int
    vs: Side
    provokes: bool = False
    ac_change: int = 0
    squares: int = 0
    metres: Fraction = Fraction(0)
    recoil: int = 0

    @property
    def value(self) -> Outcome:
        return self.outcome


@checked
def bull_rush(
    dice: Dice,
    bonus: Signed,
    vs: Signed,
    *,
    size: Size = "medium",
    vs_size: Size = "medium",
    improved: bool = False,
    stable: bool = False,
    charge: bool = False,
    tables: Tables = BUILTIN,
) -> BullRush:
    """Oppose two Strength modifiers. The wider the attacker's margin, the further the push may go."""
    table, contest = tables[BullRushTable], tables[ContestTable]
    attacker = contest.side("attacker", bonus, size, ("charge", table.charge * charge), improved=improved)
    defender = contest.side("defender", vs, vs_size, stable=stable)
    ours, theirs = attacker.total, Side(defender.total)
    if not contest.can_topple(size, vs_size):
        return BullRush("impossible", ours, theirs)
    ac_change = tables[AttackTable].charge.ac if charge else 0
    further = wins_by(dice, attacker, defender, table.margin_per_square)
    if further is None:
        return BullRush("repelled", ours, theirs, not improved, ac_change, recoil=table.squares)
    squares = table.squares + further
    return BullRush("pushed", ours, theirs, not improved, ac_change, squares, squares * tables[GridTable].square_metres)
