"""A pursuit, round by round, over five ranges."""

from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Round
from meneuse.rules.ranges import Rounds, checked
from meneuse.rules.runequest.check import Level, compare, excess_losses, level_roll
from meneuse.tables import BUILTIN, Count, Table, Tables

Range = Literal["side-by-side", "two-lengths", "close", "in-sight", "out-of-range"]
RANGES: tuple[Range, ...] = get_args(Range)


class ChaseTable(Table, frozen=True):
    ID = "runequest/chase"

    per_mov: Count
    gain: dict[Literal["success", "special", "critical"], Count]
    fumble: Count


class Chase(Struct, frozen=True):
    """`range` is None once the quarry has escaped, and `rounds` is None under exact dice."""

    outcome: Literal["caught", "running", "escaped"]
    range: Range | None
    rounds: int | None

    @property
    def value(self) -> Literal["caught", "running", "escaped"]:
        return self.outcome


class Gap(Struct, frozen=True):
    """Where a round leaves the two sides. Side by side ends a chase, but may also start one."""

    range: Range | None
    over: bool


@checked
def chase(
    dice: Dice,
    pursuer: Count,
    quarry: Count,
    *,
    start: Range = "close",
    pursuer_mov: int | None = None,
    quarry_mov: int | None = None,
    rounds: Rounds | None = None,
    tables: Tables = BUILTIN,
) -> Chase:
    """Oppose the two skills until a round ends side by side, the quarry gets away, or `rounds` run out."""
    if (pursuer_mov is None) != (quarry_mov is None):
        raise RuleError("one-mov")
    table = tables[ChaseTable]
    lead = table.per_mov * ((quarry_mov or 0) - (pursuer_mov or 0))
    excess, _ = excess_losses(pursuer, quarry, None, tables)
    pursuing = Added.of("pursuer", ("skill", pursuer), ("mov", min(-lead, 0)), ("excess", -excess))
    fleeing = Added.of("quarry", ("skill", quarry), ("mov", min(lead, 0)), ("excess", -excess))
    for chance in (pursuing, fleeing):
        chance.tell(dice)

    def run_round(dice: Dice, gap: Gap) -> Gap:
        dice.note(Round())
        ours = level_roll(dice, pursuing.total, "pursuer", tables, hopeless=pursuer == 0)
        theirs = level_roll(dice, fleeing.total, "quarry", tables, hopeless=quarry == 0)
        place = RANGES.index(gap.range) + _ranges_won(theirs, ours, table) - _ranges_won(ours, theirs, table)
        gap = Gap(RANGES[max(place, 0)] if place < len(RANGES) else None, not 0 < place < len(RANGES))
        dice.note(gap)
        return gap

    gap, played = dice.play(run_round, Gap(start, over=False), lambda gap: gap.over, rounds)
    return Chase("running" if not gap.over else "caught" if gap.range else "escaped", gap.range, played)


def _ranges_won(level: Level, other: Level, table: ChaseTable) -> int:
    won = table.fumble if other == "fumble" else 0
    if level != "failure" and level != "fumble" and compare(level, other) == "win":
        won += table.gain[level]
    return won
