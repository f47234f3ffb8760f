"""Which of a target's effects count in each of its ACs, and in its CMD."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec.structs import replace

from meneuse.rules.facts import Term
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.fight.effects import Boost
from meneuse.rules.fight.games_table import GamesTable
from meneuse.tables import Table, Tables

__all__ = ["GuardTable"]

Guard = Literal["ac", "touch", "cmd"]


class GuardTable(Table, frozen=True):
    ID = "pathfinder/guard"

    not_against_touch: tuple[str, ...]
    lost_with_dexterity: tuple[str, ...]
    in_cmd: tuple[str, ...]


def guarding(
    boosts: Sequence[Boost], guard: Guard, caught: bool, worn: Mapping[str, int], tables: Tables
) -> tuple[Term, ...]:
    """Someone `caught` has lost their Dexterity bonus. An effect adds only what it has over the `worn` of its type."""

    def counts(kind: str | None) -> bool:
        table = tables[GuardTable]
        if caught and kind in table.lost_with_dexterity:
            return False
        return kind in table.in_cmd if guard == "cmd" else guard == "ac" or kind not in table.not_against_touch

    def past_the_worn(boost: Boost) -> Boost:
        if boost.ac < 0 or boost.type not in worn or boost.type in tables[GamesTable].adding_types:
            return boost
        return replace(boost, ac=max(0, boost.ac - max(0, worn[boost.type or ""])))

    counted = (boost for boost in boosts if boost.ac and (boost.ac < 0 or counts(boost.type)))
    return stacked(map(past_the_worn, counted), "ac", tables)
