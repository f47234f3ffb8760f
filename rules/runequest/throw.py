"""Throwing an object."""

from collections.abc import Sequence
from math import ceil
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice, Pool
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, Boost, hurt
from meneuse.rules.ranges import Measure, checked
from meneuse.rules.runequest.chance import manoeuvre_roll
from meneuse.rules.runequest.check import Level, succeeded
from meneuse.rules.runequest.contender import Contender
from meneuse.rules.runequest.damage import Weapon, armored
from meneuse.rules.runequest.location import hit_location
from meneuse.rules.runequest.situation import Situation, prepare
from meneuse.rules.runequest.weapons import Swing
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables

ThrowLevel = Level | Literal["too-far"]


class ThrowTable(Table, frozen=True):
    ID = "runequest/throw"

    str_per_metre: dict[Literal["balanced", "unbalanced"], Positive]
    dex_multiplier: Count
    accurate_metres: Count
    per_metre: Count
    die: Pool
    siz_per_die: Positive


class Throw(Struct, frozen=True):
    """`range` is the longest throw, in metres, and past it there is no `chance`.

    `damage` is before armour, unless the target is known. Its `location` is then rolled, after the damage.
    """

    level: ThrowLevel
    chance: int | None
    range: int
    damage: int = 0
    location: str | None = None

    @property
    def value(self) -> ThrowLevel:
        return self.level

    def aftermath(self) -> Aftermath:
        return Aftermath(target=hurt(self.damage, self.location))


@checked
def throw(
    dice: Dice,
    distance: Measure,
    *,
    strength: Positive,
    dex: Positive | None = None,
    siz: Count = 0,
    unbalanced: bool = False,
    skill: Count | None = None,
    modifier: int = 0,
    attacker: Contender | None = None,
    defender: Contender | None = None,
    boosts: Sequence[Boost] = (),
    tables: Tables = BUILTIN,
) -> Throw:
    """`siz` is the object's. A throwing weapon's `skill` takes the place of the DEX roll."""
    table = tables[ThrowTable]
    if skill is None:
        if dex is None:
            raise RuleError("missing-value", name="dex")
        skill = dex * table.dex_multiplier
    reach = strength // table.str_per_metre["unbalanced" if unbalanced else "balanced"]
    if distance > reach:
        return Throw("too-far", None, reach)
    pool = table.die * count if (count := siz // table.siz_per_die) else None
    penalty = table.per_metre * max(0, ceil(distance - table.accurate_metres))
    swing = Swing(skill, (("modifiers", modifier), ("distance", -penalty)), Weapon(pool) if pool else None)
    swing, at = prepare(swing, Situation(), attacker, defender, tables, boosts)
    blow = manoeuvre_roll(dice, swing, at, tables)
    if not (swing.weapon and succeeded(blow.level)):
        return Throw(blow.level, blow.chance, reach)
    rolled = dice.total(swing.weapon.damage, "damage")
    struck = hit_location(dice, tables, at.stance, at.body) if defender else None
    damage = armored(dice, rolled, at.armor_at(struck) if struck else 0, *swing.weapon.boosts)
    return Throw(blow.level, blow.chance, reach, damage, struck)
