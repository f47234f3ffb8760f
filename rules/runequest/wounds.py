"""What wounds do to a location, and what a fight leaves besides them."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.duration import MINUTE
from meneuse.rules.fight.effects import GameEffect, Heal, Hurt
from meneuse.rules.fight.game import Status
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.runequest.cuts import Cut
from meneuse.rules.runequest.parts import Body, Part
from meneuse.tables import Count, Positive, Table

__all__ = ["Defended", "WeaponStruck", "WoundsTable"]

Wounds = tuple[tuple[str, int], ...]

_WORST_FIRST: tuple[Status, ...] = ("dead", "unconscious", "incapacitated", "ok")


class Limbs(Table, frozen=True):
    incapacitates: Positive
    most_per_blow: Positive
    maims: Positive


class Vitals(Table, frozen=True):
    bleeds: Positive
    kills: Positive
    per_round: Count


class WoundsTable(Table, frozen=True):
    ID = "runequest/wounds"

    rest_days: Positive
    limb: Limbs
    vital: Vitals
    minutes: dict[Literal["abdomen", "chest", "head"], Positive]

    def taken(self, part: Part, hurt: Hurt) -> int:
        if part.kind == "limb" and hurt.blow and part.hp:
            return min(hurt.damage, part.hp * self.limb.most_per_blow)
        return hurt.damage

    def added(self, part: Part, wound: int, points: int, blow: bool) -> int:
        """Past what a limb can take, blows come off the total alone."""
        most = max(wound, part.hp * self.limb.most_per_blow) if part.kind == "limb" and blow and part.hp else MAX_NUMBER
        return min(wound + points, most)

    def status(self, part: Part, wound: int, summed: bool = False) -> Status:
        times = depth(part, wound)
        if part.kind == "limb":
            return "incapacitated" if times >= self.limb.incapacitates and not summed else "ok"
        if times >= self.vital.kills:
            return "dead"
        if times >= self.vital.bleeds or (times and part.kind == "head"):
            return "unconscious"
        return "incapacitated" if times and part.kind == "chest" else "ok"


class Defended(GameEffect, frozen=True):
    """One more parry or dodge in this round."""


class Aided(Heal, frozen=True):
    """A try of First Aid, on one wound, even if it heals nothing."""


class WeaponStruck(GameEffect, frozen=True):
    """`slot` is the weapon's place on the sheet, from 0."""

    slot: int
    damage: int


class Marks(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A fighter's `state` in a scene's file, so a released field never changes its meaning.

    `weapons` has what each has lost, and `dies_in` and `rested` are in seconds. Someone `killed` has died of a wound
    left untended, and someone `revivable` has reached 0 hit points in this very round. `lost` has the points
    gone from each characteristic, `burning` the locations on fire ("" for one unnamed), and `venom` each dose's POT.
    `summed` are the limbs whose wounds no one blow dealt, which bring no shock, and `poisoned` is a poison's damage.
    """

    defences: Count = 0
    weapons: tuple[Count, ...] = ()
    maimed: tuple[str, ...] = ()
    bleeding: tuple[str, ...] = ()
    dies_in: Positive | None = None
    killed: bool = False
    revivable: bool = False
    rested: int = 0
    lost: tuple[tuple[str, Positive], ...] = ()
    burning: tuple[str, ...] = ()
    venom: tuple[Positive, ...] = ()
    summed: tuple[str, ...] = ()
    poisoned: Count = 0
    cuts: tuple[Cut, ...] = ()

    def tended(self) -> "Marks":
        return replace(self, bleeding=(), dies_in=None)

    def wounded(self, part: Part, before: int, wound: int, blow: int, table: WoundsTable) -> "Marks":
        """A `blow` has brought that part's wounds from `before` to `wound`."""
        if part.kind == "limb":
            maims = depth(part, blow) >= table.limb.maims and part.name not in self.maimed
            was, struck, now = (depth(part, points) >= table.limb.incapacitates for points in (before, blow, wound))
            summed = now and not struck and (part.name in self.summed or not was)
            others = tuple(name for name in self.summed if name != part.name)
            return replace(self, maimed=self.maimed + (part.name,) * maims, summed=others + (part.name,) * summed)
        if not depth(part, wound):
            return self
        seconds = min(table.minutes[part.kind] * MINUTE, self.dies_in or 1_000_000)
        bleeds = depth(part, wound) >= table.vital.bleeds and part.name not in self.bleeding
        return replace(self, dies_in=seconds, bleeding=(*self.bleeding, part.name) if bleeds else self.bleeding)


def depth(part: Part, damage: int) -> int:
    """How many times it holds the part's hit points."""
    return damage // part.hp if part.hp else 0


def wounded_parts(body: Body, wounds: Wounds) -> list[tuple[Part, int]]:
    return [(part, wound) for name, wound in wounds for part in body if part.name == name]


def worst(*statuses: Status) -> Status:
    return min(statuses, key=_WORST_FIRST.index)


def fells(part: Part) -> bool:
    """Whether its owner falls when it is out of use."""
    return part.is_a("leg") if part.kind == "limb" else part.kind != "head"


def out_of_use(body: Body, wounds: Wounds, maimed: tuple[str, ...]) -> tuple[str, ...]:
    """An abdomen takes with it the legs that it carries, which forelegs are not."""
    down = [part for part, wound in wounded_parts(body, wounds) if depth(part, wound)]
    if any(part.kind == "abdomen" for part in down):
        down += [part for part in body if part.is_a("leg") and not part.is_a("fore")]
    lost = {*maimed, *[part.name for part in down]}
    return tuple([part.name for part in body if part.name in lost]) if lost else ()
