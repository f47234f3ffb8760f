"""An attack, plain, charging or on the defensive."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.d20 import attack_roll
from meneuse.rules.facts import Added
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables

__all__ = ["Attack", "AttackTable", "attack"]


class Stance(Table, frozen=True):
    attack: Signed
    ac: Signed


class AttackTable(Table, frozen=True):
    ID = "dnd35/attack"

    charge: Stance
    defensive: Stance
    charge_least_squares: Count
    charge_speed_multiplier: Positive


class Attack(Struct, frozen=True):
    """`ac_change` is to the attacker's own AC."""

    outcome: Literal["hit", "miss"]
    bonus: int
    ac_change: int

    @property
    def value(self) -> Literal["hit", "miss"]:
        return self.outcome


@checked
def attack(
    dice: Dice, bonus: Signed, ac: Signed, *, charge: bool = False, defensive: bool = False, tables: Tables = BUILTIN
) -> Attack:
    """A charge trades AC for accuracy, and fighting defensively does the reverse."""
    table = tables[AttackTable]
    ours = Added.of(
        "bonus",
        ("base", bonus),
        ("charge", table.charge.attack * charge),
        ("defensive", table.defensive.attack * defensive),
    )
    ours.tell(dice)
    hit = attack_roll(dice, ours.total, ac, "attack", tables)
    return Attack("hit" if hit else "miss", ours.total, table.charge.ac * charge + table.defensive.ac * defensive)
