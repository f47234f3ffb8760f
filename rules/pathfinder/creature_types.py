"""What a creature's type, subtypes and immunities give it. Every rule reads this one table."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from meneuse.rules.pathfinder.creatures import immunity_id, traits_kind
from meneuse.rules.pathfinder.kinds import EarlierKeys, Kind
from meneuse.rules.pathfinder.sheet import Sheet
from meneuse.tables import Table, Tables

__all__ = ["CreatureTypesTable"]


class CreatureTypesTable(Table, frozen=True):
    ID = "pathfinder/creature-types"

    reach_the_incorporeal: tuple[str, ...]
    reach_the_incorporeal_in_an_area: tuple[str, ...]
    covers: dict[str, tuple[str, ...]]
    kinds: dict[str, Kind]


class Nature(Struct, frozen=True, cache_hash=True):
    """All the rows of one creature, merged. A cause is the name of a row, or None for the sheet's own list.

    `immune` has each thing that is kept off, then the immunity that does it and its cause. `cannot` has the cause too.
    """

    immune: tuple[tuple[str, str, str | None], ...] = ()
    cannot: tuple[tuple[str, str], ...] = ()
    vulnerable: tuple[str, ...] = ()
    lifeless: bool = False
    harmed_by_positive: bool = False
    strikes_as: tuple[str, ...] = ()
    percent: tuple[tuple[str, int], ...] = ()


ORDINARY = Nature()


def kinds_of(sheet: Sheet) -> tuple[str, ...]:
    """Its type and subtypes, with those that an immunity such as `swarm traits` tells of."""
    told = (sheet.type, *sheet.subtypes, "incorporeal" * sheet.incorporeal, *map(traits_kind, sheet.immune))
    return tuple(dict.fromkeys(filter(None, told)))


def nature_of(sheet: Sheet, tables: Tables, earlier: type[EarlierKeys]) -> Nature:
    """With no kind and no immunity, no table is read."""
    kinds = kinds_of(sheet)
    if not kinds and not sheet.immune:
        return ORDINARY
    return merged((*kinds, sheet.size, *["mindless"] * (sheet.intelligence is None)), sheet.immune, tables, earlier)


@lru_cache(maxsize=256)
def merged(kinds: tuple[str, ...], listed: tuple[str, ...], tables: Tables, earlier: type[EarlierKeys]) -> Nature:
    table = tables[CreatureTypesTable]
    every = tables[earlier].moved_into(table.kinds)
    rows = {name: row for name, row in every.items() if set(kinds).issuperset(name.split())}
    given = [(word, name) for name, row in rows.items() for word in row.immune]
    spared = {word for row in rows.values() for word in row.open_to}
    immune: dict[str, tuple[str, str, str | None]] = {}
    for word, cause in (*given, *((word, None) for word in listed)):
        own = immunity_id(word)
        for what in _covered(own, table.covers, spared if cause else set()):
            immune.setdefault(what, (what, own, cause))
    return Nature(
        immune=tuple(immune.values()),
        cannot=tuple((what, name) for name, row in rows.items() for what in row.cannot),
        vulnerable=tuple(immunity_id(word) for row in rows.values() for word in row.vulnerable),
        lifeless=any(row.lifeless for row in rows.values()),
        harmed_by_positive=any(row.harmed_by_positive for row in rows.values()),
        strikes_as=tuple(word for row in rows.values() for word in row.strikes_as),
        percent=tuple(share for row in rows.values() for share in row.percent.items()),
    )


def _covered(immunity: str, covers: Mapping[str, tuple[str, ...]], spared: set[str]) -> list[str]:
    """A house rule may make two immunities cover each other."""
    found = [immunity] * (immunity not in spared)
    for word in found:
        found += [other for other in covers.get(word, ()) if other not in found and other not in spared]
    return found
