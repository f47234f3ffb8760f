"""One row of the table of creature types, and the rows that a house rule of format 2 comes to."""

from collections.abc import Mapping
from typing import ClassVar, Literal

from msgspec import field
from msgspec.structs import replace

from meneuse.rules.pathfinder.creatures import CreatureType, ManeuverKind
from meneuse.tables import Count, Table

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
