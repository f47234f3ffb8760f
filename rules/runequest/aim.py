"""The roll to land a blow, aimed or not, that manoeuvres start with."""

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.facts import Added
from meneuse.rules.runequest.check import Side, divide_up, is_hopeless, skill_roll
from meneuse.tables import Positive, Table, Tables

__all__ = ["AimTable"]


class AimTable(Table, frozen=True):
    ID = "runequest/aim"

    divisor: Positive


class Divided(Struct, frozen=True):
    """A chance cut down by what `source` names."""

    source: str
    before: int
    divisor: int
    after: int


def divided(dice: Dice, chance: int, divisor: int, source: str) -> int:
    after = divide_up(chance, divisor)
    dice.note(Divided(source, chance, divisor, after))
    return after


def aimed_skill(dice: Dice, skill: int, tables: Tables) -> int:
    return divided(dice, skill, tables[AimTable].divisor, "aimed")


def blow_roll(dice: Dice, skill: int, *terms: tuple[str, int], aimed: bool = False, tables: Tables) -> Side:
    """Aiming divides the skill alone: the `terms` come after."""
    chance = Added.of("chance", ("skill", aimed_skill(dice, skill, tables) if aimed else skill), *terms)
    return Side(chance.total, skill_roll(dice, chance, "attack", tables, hopeless=is_hopeless(skill, terms)))
