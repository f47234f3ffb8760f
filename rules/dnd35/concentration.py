"""Keeping a spell when hurt, or when casting defensively."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.rolls import check_roll
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.facts import Added
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables


class ConcentrationTable(Table, frozen=True):
    ID = "dnd35/concentration"

    damage_dc: Signed
    continuous_divisor: Positive
    defensive_dc: Signed
    highest_level: Count

    def share(self, continuous: int) -> int:
        return continuous // self.continuous_divisor


class Concentration(Struct, frozen=True):
    outcome: Literal["kept", "lost"]
    bonus: int
    dc: int

    @property
    def value(self) -> Literal["kept", "lost"]:
        return self.outcome


@checked
def concentration(
    dice: Dice,
    bonus: Signed,
    level: int,
    *,
    damage: Positive | None = None,
    continuous: Positive | None = None,
    defensive: bool = False,
    tables: Tables = BUILTIN,
) -> Concentration:
    """One check has one cause: `damage` just taken, `continuous` damage, or casting on the `defensive`."""
    table = tables[ConcentrationTable]
    check_range("level", level, 0, table.highest_level)
    if (damage is not None) + (continuous is not None) + defensive != 1:
        raise RuleError("one-cause")
    dc = Added.of(
        "dc",
        ("base", table.defensive_dc if defensive else table.damage_dc),
        ("damage", damage or 0),
        ("continuous", table.share(continuous or 0)),
        ("level", level),
    )
    dc.tell(dice)
    kept = check_roll(dice, (bonus,), dc.total, "concentration")
    return Concentration("kept" if kept else "lost", bonus, dc.total)
