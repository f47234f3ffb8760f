"""The cost of carrying too much."""

from msgspec import Struct

from meneuse.rules.ranges import checked
from meneuse.rules.runequest.check import divide_up
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables


class EncumbranceTable(Table, frozen=True):
    ID = "runequest/encumbrance"

    mov_per_point: Count
    skills_per_point: Count


class Encumbrance(Struct, frozen=True):
    """`max` is the load carried freely, and `average` that of STR and CON. `mov` and `skills` are modifiers."""

    over: int
    max: int
    average: int
    mov: int
    skills: int

    @property
    def value(self) -> int:
        return self.over


@checked
def encumbrance(enc: Count, *, strength: Positive, con: Positive, tables: Tables = BUILTIN) -> Encumbrance:
    """Each point of ENC past the average of STR and CON, or past STR if that is less, hinders its bearer."""
    table = tables[EncumbranceTable]
    average = divide_up(strength + con, 2)
    most = min(average, strength)
    over = max(0, enc - most)
    return Encumbrance(over, most, average, -over * table.mov_per_point, -over * table.skills_per_point)
