"""Fighting with a weapon in each hand."""

from fractions import Fraction
from math import ceil

from msgspec import Struct

from meneuse.rules.errors import check_range
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.ranks import TimeTable
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables


class TwoWeaponsTable(Table, frozen=True):
    ID = "runequest/two-weapons"

    off_hand_skill: Count
    off_hand_dex: Fraction


class TwoWeapons(Struct, frozen=True):
    """`off_hand_skill` is the starting skill. `dex_needed` and `enough_dex` are None without the DEX to tell."""

    ranks: tuple[int, ...]
    off_hand_skill: int
    dex_needed: int | None
    enough_dex: bool | None

    @property
    def value(self) -> tuple[int, ...]:
        return self.ranks


@checked
def two_weapons(
    first: int,
    second: int,
    *,
    dex: Positive | None = None,
    min_dex: Count | None = None,
    manipulation: int = 0,
    tables: Tables = BUILTIN,
) -> TwoWeapons:
    """`first` and `second` are the usual strike ranks, and `min_dex` is that of the off hand's weapon."""
    table, round_ranks = tables[TwoWeaponsTable], tables[TimeTable].round_ranks
    check_range("first", first, 1, round_ranks)
    check_range("second", second, 1, round_ranks)
    needed = None if min_dex is None else ceil(min_dex * table.off_hand_dex)
    enough = None if dex is None or needed is None else dex >= needed
    both = first + second <= round_ranks and enough is not False
    skill = max(0, table.off_hand_skill + manipulation)
    return TwoWeapons((first, first + second) if both else (first,), skill, needed, enough)
