"""A damaged item, and its repair."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.errors import RuleError
from meneuse.rules.ranges import Measure, checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables


class Item(Struct, frozen=True):
    """It is broken below `intact_from` hit points. `worth` and `repair_cost` need a price.

    The repair is by Craft, and is None where there is none to make: `repair_hours` restore every hit point, and
    `hours_to_intact` just enough of them.
    """

    state: Literal["intact", "broken", "destroyed"]
    intact_from: int
    worth: Fraction | None = None
    repair_dc: int | None = None
    repair_hours: int | None = None
    hours_to_intact: int | None = None
    repair_cost: Fraction | None = None

    @property
    def value(self) -> str:
        return self.state


@checked
def item(hp: Signed, max_hp: Positive, *, price: Measure | None = None, tables: Tables = BUILTIN) -> Item:
    """`price` is that of the undamaged item."""
    if hp > max_hp:
        raise RuleError("above-maximum")
    figures = tables[ConditionTable].figures
    half = (max_hp + 1) // 2

    def share(percent: int) -> Fraction | None:
        return None if price is None else price * Fraction(percent, 100)

    if hp <= 0:
        return Item("destroyed", half)
    if hp == max_hp:
        return Item("intact", half, share(100))
    broken = hp < half
    return Item(
        "broken" if broken else "intact",
        half,
        worth=share(figures.broken_value_percent if broken else 100),
        repair_dc=figures.repair_dc,
        repair_hours=(max_hp - hp) * figures.repair_hours,
        hours_to_intact=(half - hp) * figures.repair_hours if broken else None,
        repair_cost=share(figures.repair_cost_percent),
    )
