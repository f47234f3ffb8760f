"""An attack in its situation, and where it lands."""

from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice, Pool
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.indecises.test import modified_roll
from meneuse.tables import BUILTIN, Positive, Signed, Table, Tables

Situation = Literal["moving", "both-moving", "half-cover", "heavy-cover", "aimed", "surprise"]


class AttackTable(Table, frozen=True):
    ID = "indecises/attack"

    location_sides: Positive
    melee: dict[Situation, tuple[Signed, Signed]]
    ranged: dict[Situation, tuple[Signed, Signed]]


class Attack(Struct, frozen=True):
    """`success` is None without a target, and `location` is None after a miss."""

    total: int
    modifier: int
    success: bool | None
    location_modifier: int
    location: int | None

    @property
    def value(self) -> int:
        return self.total


def attack(
    dice: Dice,
    modifier: int = 0,
    *,
    ranged: bool = False,
    situations: Iterable[Situation] = (),
    target: int | None = None,
    boosts: Sequence[Term] = (),
    tables: Tables = BUILTIN,
) -> Attack:
    """Different situations add up."""
    table = tables[AttackTable]
    column = table.ranged if ranged else table.melee
    present = list(dict.fromkeys(situations))
    if absent := [situation for situation in present if situation not in column]:
        raise RuleError("ranged-only", situation=absent[0])
    modifiers = [("modifiers", modifier), *((name, column[name][0]) for name in present)]
    rolled = modified_roll(dice, [*modifiers, *((term.source, term.amount) for term in boosts)], target)
    shifts = [(name, column[name][1]) for name in present]
    location = None
    if rolled.success is not False:
        placed = Added.of("placed", ("die", dice.total(Pool(1, table.location_sides), "location")), *shifts)
        placed.tell(dice)
        location = min(max(placed.total, 1), table.location_sides)
    return Attack(rolled.total, rolled.modifier, rolled.success, sum(shift for _, shift in shifts), location)
