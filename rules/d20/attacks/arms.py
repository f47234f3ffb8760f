"""What a weapon's name tells of it, and which of a fighter's attacks a line means."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.d20.sheets.routines import routines
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.sheets.strike import Strike, singular
from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.tables import Table, Tables

Grip = Literal["light", "one-handed", "two-handed", "natural", "thrown", "bow", "crossbow"]
Kind = Literal["slashing", "piercing", "bludgeoning"]
Quality = Literal[
    "magic", "epic", "silver", "cold-iron", "adamantine", "good", "evil", "lawful", "chaotic", "slashing", "piercing",
    "bludgeoning", "ghost-touch", "two-handed", "composite", "double", "unarmed",
]  # fmt: skip
Weapons = dict[Grip, dict[Kind, tuple[str, ...]]]
Routine = tuple[Strike, ...]

_LONGEST_NAME = 5
# The Strength of a composite bow is no enhancement.
_STRENGTH = r"(?i)\+ ?[0-9]+ ?(?:str|for\b|force|de force)|\b(?:str|strength|for|force) ?\+ ?[0-9]+"


class Burst(Table, frozen=True):
    names: tuple[str, ...]
    dice: Expression


class ArmsTable(Table, frozen=True):
    ID = "pathfinder/arms"

    weapons: Weapons
    qualities: dict[Quality, tuple[str, ...]]
    bursts: dict[Literal["fire", "cold", "acid", "electricity", "sonic"], Burst]


class Arm(Struct, frozen=True):
    """`grip` is None for a weapon that no table has. `types` are its kinds of damage and its qualities.

    `bursts` are each an energy and its dice.
    """

    grip: Grip | None
    types: frozenset[str]
    enhancement: int
    bursts: tuple[tuple[str, str], ...] = ()


def arm_of(name: str, tables: Tables, own: Weapons) -> Arm:
    """What a name tells of a weapon. The game's `own` weapons replace the common ones of the same name."""
    common, qualities = _common(tables)
    weapons, runs = {**common, **_indexed(own)} if own else common, list(_runs(singular(name)))
    found = max((run for run in runs if run in weapons), key=len, default=None)
    grip, kinds = weapons[found] if found else (None, frozenset())
    types = kinds.union(qualities[run] for run in runs if run in qualities)
    plain = re.sub(r"[(\[][^])]*[])]", "", name) if "composite" in types else name
    enhancement = re.search(r"\+ ?([0-9])", re.sub(_STRENGTH, "", plain)) if "+" in plain else None
    bursts = tuple(
        (energy, str(burst.dice))
        for energy, burst in tables[ArmsTable].bursts.items()
        if any("".join(singular(own)) in runs for own in burst.names)
    )
    return Arm(
        "two-handed" if "two-handed" in types else grip, types, int(enhancement[1]) if enhancement else 0, bursts
    )


def arm_in(routine: Routine, strike: Strike, tables: Tables, own: Weapons) -> Arm:
    """A double weapon that strikes with both ends is a one-handed weapon, then a light one."""
    arm = arm_of(strike.name, tables, own)
    if "double" not in arm.types:
        return arm
    ends = [one for one in routine if "double" in arm_of(one.name, tables, own).types]
    if sum(one.count for one in ends) < 2:
        return arm
    return replace(arm, grip="one-handed" if strike is ends[0] else "light")


def is_weapon(name: str, tables: Tables) -> bool:
    return "".join(singular(name)) in _common(tables)[0]


def _runs(words: list[str]) -> Iterator[str]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
            yield "".join(words[start:end])


@lru_cache(maxsize=4)
def _common(tables: Tables) -> tuple[Mapping[str, tuple[Grip, frozenset[str]]], Mapping[str, str]]:
    table = tables[ArmsTable]
    qualities = {"".join(singular(name)): key for key, names in table.qualities.items() for name in names}
    return _indexed(table.weapons), qualities


def _indexed(weapons: Weapons) -> dict[str, tuple[Grip, frozenset[str]]]:
    found: dict[str, tuple[Grip, frozenset[str]]] = {}
    for grip, kinds in weapons.items():
        for kind, names in kinds.items():
            for key in ("".join(singular(name)) for name in names):
                found[key] = grip, frozenset({kind, *(found[key][1] if key in found else ())})
    return found


def all_routines(block: StatBlock) -> tuple[Routine, ...]:
    return *routines(block.melee), *routines(block.ranged, ranged=True)


def has_attacks(block: StatBlock, ranged: bool) -> bool:
    return any(strike.ranged or not ranged for routine in all_routines(block) for strike in routine)


def chosen(fighter: Fighter, weapon: str | None, ranged: bool) -> tuple[Routine, Strike]:
    """Melee comes before range, and a routine that begins with the weapon before one that only has it."""
    every = all_routines(fighter.stat_block)
    found = [(routine, strike) for routine in every for strike in routine if strike.ranged or not ranged]
    if not found:
        raise RuleError("lacks-key", found=fighter.name, key="ranged" if ranged else "melee")
    if weapon is not None:
        name = _named(weapon, fighter.name, {_key(strike.name): strike.name for _, strike in reversed(found)})
        found = [(routine, strike) for routine, strike in found if _key(strike.name) == name]
    return min(found, key=lambda pair: (pair[1].ranged, pair[1] is not pair[0][0]))


def _key(name: str) -> str:
    return " ".join(singular(name))


def _named(typed: str, whose: str, names: dict[str, str]) -> str:
    """What is typed may be the whole name, or else whole words of it, or else the beginning of any word."""
    wanted = _key(typed)
    joined = wanted.replace(" ", "")
    tests: list[Callable[[str], bool]] = [
        lambda key: key.replace(" ", "") == joined,
        lambda key: f" {wanted} " in f" {key} ",
        lambda key: any("".join(key.split()[start:]).startswith(joined) for start in range(key.count(" ") + 1)),
    ]
    for fits in tests if wanted else ():
        if len(keys := list(filter(fits, reversed(names)))) == 1:
            return keys[0]
        if keys:
            raise RuleError("several-attacks", found=typed, known=[names[key] for key in keys])
    raise RuleError("unknown-attack", found=typed, whose=whose, known=list(reversed(names.values())))
