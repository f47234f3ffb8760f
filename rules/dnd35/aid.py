"""Distracting an ally's opponent."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.d20 import attack_roll, check_signed
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables

__all__ = ["Aid", "AidTable", "aid"]


class AidTable(Table, frozen=True):
    ID = "dnd35/aid"

    ac: Signed
    benefit: Count


class Aid(Struct, frozen=True):
    """`benefit` goes to the ally's attack or AC, as the helper chooses."""

    outcome: Literal["helped", "failed"]
    bonus: int
    benefit: int

    @property
    def value(self) -> Literal["helped", "failed"]:
        return self.outcome


def aid(dice: Dice, bonus: int, *, tables: Tables = BUILTIN) -> Aid:
    """A melee attack roll against a fixed AC."""
    check_signed(bonus=bonus)
    table = tables[AidTable]
    if attack_roll(dice, bonus, table.ac, "attack", tables):
        return Aid("helped", bonus, table.benefit)
    return Aid("failed", bonus, 0)
