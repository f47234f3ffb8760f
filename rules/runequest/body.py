"""The usual bodies, and the hit points and armour of their locations."""

from collections.abc import Mapping
from typing import Literal, get_args

from meneuse.rules.fight.effects import Location
from meneuse.rules.fight.games_table import GamesTable
from meneuse.rules.names import name_key
from meneuse.rules.runequest.location import SIDES, Body, LocationTable, Part, PartKind, meaning
from meneuse.tables import Signed, Table, Tables
from meneuse.tables.checks import Ranges, check_ranges

Shape = Literal["humanoid", "quadruped", "serpent"]
_Quadruped = Literal[
    "right-hind-leg", "left-hind-leg", "hindquarters", "forequarters", "right-foreleg", "left-foreleg", "head"
]
_Serpent = Literal["tail", "body", "head"]

_KINDS: dict[str, PartKind] = {
    "abdomen": "abdomen", "hindquarters": "abdomen", "body": "abdomen", "chest": "chest", "forequarters": "chest",
    "head": "head",
}  # fmt: skip

HUMANOID: Body = tuple(Part(name, _KINDS.get(name, "limb"), 0, 0) for name in get_args(Location))


class BodyTable(Table, frozen=True):
    ID = "runequest/body"

    quadruped: Ranges[_Quadruped]
    serpent: Ranges[_Serpent]
    bonus: dict[Literal[_Quadruped, _Serpent], Signed]

    def __post_init__(self) -> None:
        check_ranges("quadruped", self.quadruped, 1, SIDES)
        check_ranges("serpent", self.serpent, 1, SIDES)


def usual_body(shape: Shape, tables: Tables) -> Body:
    """With neither hit points nor armour."""
    faces = tables[LocationTable].faces if shape == "humanoid" else getattr(tables[BodyTable], shape)
    parts = (Part(name, _KINDS.get(name, "limb"), *span) for name, span in faces.items())
    return tuple(sorted(parts, key=lambda part: part.first))


def usual_hp(part: Part, total: int, tables: Tables) -> int:
    """One that a sheet has named has the bonus of a known location of that name, or else of its kind."""
    table = tables[GamesTable].runequest
    bonuses: dict[str, int] = {name: table.location_bonus.get(name, 0) for name in get_args(Location)}
    if part.name not in bonuses:
        bonuses |= dict(tables[BodyTable].bonus.items())
    like = "right-arm" if part.kind == "limb" and part.is_a("arm") else part.kind
    named = (bonus for name, bonus in bonuses.items() if meaning(name) == meaning(part.name))
    return max(1, table.location_base(total) + next(named, bonuses.get(like, 0)))


def covers(key: str, part: Part) -> bool:
    """Whether a key of `armor`, such as `legs`, speaks of that part."""
    words = meaning(key)
    return name_key(key) == name_key(part.name) or (bool(words) and part.is_a(*words)) or words == {part.kind}


def armor_of(part: Part, armor: Mapping[str, int]) -> int:
    """The most precise key wins."""
    keys = [key for key in armor if covers(key, part)]
    return armor[max(keys, key=lambda key: len(meaning(key) & meaning(part.name)))] if keys else 0
