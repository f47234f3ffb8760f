"""The resistance table: one value against another."""

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.check import Level, level_roll, pass_roll
from meneuse.tables import BUILTIN, Count, Percent, Table, Tables


class ResistTable(Table, frozen=True):
    ID = "runequest/resist"

    even: Percent
    per_point: Count


class Resistance(Struct, frozen=True):
    chance: int
    level: Level

    @property
    def value(self) -> Level:
        return self.level


class Matched(Struct, frozen=True):
    """Two values on the resistance table, each with the id of what it is."""

    active_name: str
    active: int
    passive_name: str
    passive: int
    modifier: int
    even: int
    per_point: int

    @property
    def chance(self) -> int:
        return self.even + self.per_point * (self.active - self.passive) + self.modifier


@checked
def resist(dice: Dice, active: Count, passive: Count, modifier: int = 0, *, tables: Tables = BUILTIN) -> Resistance:
    chance = resistance_chance(dice, ("active", active), ("passive", passive), tables, modifier)
    return Resistance(chance, level_roll(dice, chance, "resistance", tables))


def resistance_chance(
    dice: Dice, active: tuple[str, int], passive: tuple[str, int], tables: Tables, modifier: int = 0
) -> int:
    """Each side is the id of what it is, and its value."""
    table = tables[ResistTable]
    matched = Matched(*active, *passive, modifier, table.even, table.per_point)
    dice.note(matched)
    return matched.chance


def overcomes(
    dice: Dice, active: tuple[str, int], passive: tuple[str, int], tables: Tables, purpose: str = "resistance"
) -> bool:
    """A resistance roll whose level does not matter."""
    return pass_roll(dice, resistance_chance(dice, active, passive, tables), purpose, tables)
