"""Running, and how long it can last."""

from fractions import Fraction

from msgspec import Struct

from meneuse.rules.d20.rolls import check_roll
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.grid import GridTable
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Round
from meneuse.rules.ranges import Measure, Rounds, checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables


class RunTable(Table, frozen=True):
    ID = "dnd35/run"

    multiplier: Positive
    heavy_multiplier: Positive
    feat_multiplier: Count
    first_dc: Signed
    dc_per_check: Count
    rest_rounds: Count


class Run(Struct, frozen=True):
    """`metres` and whole `squares` are for one round, and `distance` is the metres of all the `rounds` run.

    `next_dc` is that of the following round's check, if it needs one.
    """

    metres: Fraction
    squares: int
    multiplier: int
    keeps_dex: bool
    rounds: int
    distance: Fraction
    stopped: bool
    next_dc: int | None

    @property
    def value(self) -> int | Fraction:
        return int(self.metres) if self.metres.denominator == 1 else self.metres


@checked
def run(
    dice: Dice,
    speed: Measure,
    *,
    heavy: bool = False,
    feat: bool = False,
    con: Positive | None = None,
    rounds: Rounds | None = None,
    tables: Tables = BUILTIN,
) -> Run:
    """Run for one round, or for `rounds` with a check in each round past the Constitution score `con`."""
    if not speed:
        raise RuleError("no-speed")
    if (con is None) != (rounds is None):
        raise RuleError("half-an-endurance")
    table = tables[RunTable]
    multiplier = (table.heavy_multiplier if heavy else table.multiplier) + table.feat_multiplier * feat
    metres = Fraction(speed * multiplier)
    lasted, next_dc = (1, None) if con is None or rounds is None else _endure(dice, con, rounds, table)
    squares = metres // tables[GridTable].side_for(speed)
    return Run(metres, squares, multiplier, feat, lasted, metres * lasted, lasted < (rounds or 1), next_dc)


def _endure(dice: Dice, con: int, rounds: int, table: RunTable) -> tuple[int, int | None]:
    """The rounds run, and the DC of the next check."""
    if rounds < con:
        return rounds, None
    modifier = (con - 10) // 2

    def keep_going(dice: Dice, dc: int | None) -> tuple[int | None, int]:
        assert dc is not None
        dice.note(Round())
        return (dc + table.dc_per_check, 1) if check_roll(dice, (modifier,), dc, "con") else (None, 0)

    dc: int | None = table.first_dc
    dc, passed = dice.tally(keep_going, dc, rounds - con, lambda dc: dc is None)
    return con + passed, dc
