"""What a creature's type, subtypes and immunities give it. Every rule reads this one table."""

from collections.abc import Mapping
from functools import lru_cache
from typing import ClassVar, Literal

from msgspec import Struct, field
from msgspec.structs import replace

from meneuse.rules.d20.sheets.creature_names import CreatureType, ManeuverKind, immunity_id, traits_kind
from meneuse.rules.d20.sheets.sheet import Sheet
from meneuse.tables import Count, Table, Tables

_VITALS = ("critical-hits", "precision")
_LIFELESS = {"undead": ("nonlethal", "poison", "disease", "negative"), "construct": ("nonlethal", "poison", "disease")}


class Kind(Table, frozen=True):
    """The table's own comments explain each key."""

    immune: tuple[str, ...] = ()
    vulnerable: tuple[str, ...] = ()
    open_to: tuple[str, ...] = ()
    lifeless: bool = False
    harmed_by_positive: bool = False
    strikes_as: tuple[Literal["good", "evil", "lawful", "chaotic"], ...] = ()
    percent: dict[Literal["slashing", "piercing", "bludgeoning", "area"], Count] = field(default_factory=dict)
    cannot: tuple[ManeuverKind | Literal["rest"], ...] = ()


class EarlierKeys(Table, frozen=True, kw_only=True):
    """Format 2 had these in each game's `fighter` table. `NO_VITALS` is what the book's copy of that listed."""

    NO_VITALS: ClassVar[tuple[CreatureType, ...]] = ()

    no_vitals: tuple[CreatureType, ...] | None = None
    lifeless: dict[CreatureType, tuple[str, ...]] = field(default_factory=dict)

    def moved_into(self, kinds: Mapping[str, Kind]) -> dict[str, Kind]:
        """Only what the user changed counts, so that an exported copy holds back none of the later rows."""
        rows = dict(kinds)

        def change(name: str, was: tuple[str, ...], now: tuple[str, ...]) -> None:
            row, gone = rows.get(name, Kind()), [word for word in was if word not in now]
            rows[name] = replace(row, immune=(*row.immune, *now), open_to=(*row.open_to, *gone))

        for name in {*self.NO_VITALS} ^ {*(self.NO_VITALS if self.no_vitals is None else self.no_vitals)}:
            change(name, _VITALS, _VITALS * (name not in self.NO_VITALS))
        for name, immune in self.lifeless.items():
            change(name, _LIFELESS.get(name, ()), (*immune, "massive-damage", "con-damage"))
            rows[name] = replace(rows[name], lifeless=True)
        return rows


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
