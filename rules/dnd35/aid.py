"""Distracting an ally's opponent."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.d20 import aiming, hits
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Boost
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables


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


@checked
def aid(
    dice: Dice, bonus: Signed, *, boosts: Sequence[Boost] = (), sides: Matchup | None = None, tables: Tables = BUILTIN
) -> Aid:
    """A melee attack roll against a fixed AC."""
    table = tables[AidTable]
    ours = Added.of("bonus", ("base", bonus), *aiming(sides, boosts, tables))
    ours.tell(dice)
    if hits(dice, ours.total, table.ac, "attack", tables):
        return Aid("helped", ours.total, table.benefit)
    return Aid("failed", ours.total, 0)
