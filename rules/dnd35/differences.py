"""3.5's conditions, as they differ from Pathfinder's."""

from typing import Literal

from msgspec.structs import replace

from meneuse.rules.d20.conditions import table as pathfinder
from meneuse.rules.dice import Pool
from meneuse.tables import Count, DataError, Percent, Ranges, Signed, Table, builtin, check_ranges

Behaviour = Literal["attacks-caster", "acts", "babbles", "flees", "attacks"]


class Figures(Table, frozen=True):
    stabilize_chance: Percent
    wake_chance: Percent
    recover_chance: Percent
    incorporeal_chance: Percent
    blind_search: Signed
    blown_dice: Pool
    blown_feet: Count
    blown_damage: Pool


class ConditionTable(Table, frozen=True):
    ID = "dnd35/condition"

    borrowed: tuple[str, ...]
    conditions: dict[str, pathfinder.Condition]
    figures: Figures
    confusion: Ranges[Behaviour]

    def __post_init__(self) -> None:
        check_ranges("confusion", self.confusion, 1, 100)


class Combined(pathfinder.ConditionTable, frozen=True):
    """Pathfinder's table, with 3.5's `own` laid over it."""

    GAME = "dnd35"

    own: ConditionTable

    @property
    def incorporeal_chance(self) -> int:
        return self.own.figures.incorporeal_chance


def combined(base: pathfinder.ConditionTable, own: ConditionTable, file: str) -> Combined:
    """One that a house rule added to Pathfinder's stays as it is, even under the id of one of 3.5's."""
    printed, conditions = builtin(pathfinder.ConditionTable).conditions, dict(base.conditions)
    for key, entry in own.conditions.items():
        if key in printed or key not in conditions:
            conditions[key] = (
                entry if entry.names or key not in printed else replace(entry, names=conditions[key].names)
            )
    try:
        return Combined(conditions, base.ladders, replace(base.figures, incorporeal_percent=100), base.confusion, own)
    except DataError as error:
        raise error.within(file) from None
