"""Dividing a high skill between several attacks."""

from msgspec import Struct

from meneuse.rules.errors import check_range
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.ranks import TimeTable
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables


class SplitTable(Table, frozen=True):
    ID = "runequest/split"

    least_share: Positive


class Split(Struct, frozen=True):
    """`chances` share the skill as evenly as can be. `by_skill` and `by_ranks` are the attacks that each allows."""

    ranks: tuple[int, ...]
    chances: tuple[int, ...]
    by_skill: int
    by_ranks: int

    @property
    def value(self) -> tuple[int, ...]:
        return self.ranks


@checked
def split(skill: Count, sr: int, *, tables: Tables = BUILTIN) -> Split:
    """As many attacks as a natural skill and a strike rank allow."""
    round_ranks = tables[TimeTable].round_ranks
    check_range("sr", sr, 1, round_ranks)
    by_skill, by_ranks = max(1, skill // tables[SplitTable].least_share), round_ranks // sr
    count = min(by_skill, by_ranks)
    share, spare = divmod(skill, count)
    chances = tuple(share + (place < spare) for place in range(count))
    return Split(tuple(range(sr, sr * count + 1, sr)), chances, by_skill, by_ranks)
