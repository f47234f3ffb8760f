"""Tending a wound."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.check import Level, is_hopeless, skill_roll
from meneuse.rules.runequest.effects import Aided
from meneuse.rules.runequest.location import Body, own_name
from meneuse.tables import BUILTIN, Count, Table, Tables


class FirstAidTable(Table, frozen=True):
    ID = "runequest/first-aid"

    fumble: Expression
    heals: dict[Literal["critical", "special", "success"], Expression]


class FirstAid(Struct, frozen=True):
    """`healed` is what was rolled, which may be more than the wound."""

    chance: int
    level: Level
    healed: int = 0
    damage: int = 0
    location: str | None = None

    @property
    def value(self) -> int:
        return self.healed - self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath(target=(Aided(self.healed, self.location), *hurt(self.damage, self.location, blow=False)))


@checked
def first_aid(
    dice: Dice,
    skill: Count,
    modifier: int = 0,
    *,
    location: str | None = None,
    body: Body | None = None,
    tables: Tables = BUILTIN,
) -> FirstAid:
    table, location = tables[FirstAidTable], own_name(body, location)
    terms = [("modifiers", modifier)]
    chance = Added.of("chance", ("skill", skill), *terms)
    level = skill_roll(dice, chance, "first-aid", tables, hopeless=is_hopeless(skill, terms))
    if level == "failure":
        return FirstAid(chance.total, level, location=location)
    if level == "fumble":
        return FirstAid(chance.total, level, damage=max(0, dice.total(table.fumble, "damage")), location=location)
    return FirstAid(chance.total, level, max(0, dice.total(table.heals[level], "healing")), location=location)
