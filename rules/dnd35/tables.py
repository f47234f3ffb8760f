"""The tables as 3.5 reads them.

The shared rules ask for the tables whose ids begin with `pathfinder/`. Where 3.5 has other numbers, `own_tables` gives
them its own table in place of that one.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Literal, ParamSpec, TypeVar, cast

from msgspec.structs import replace

from meneuse.rules.d20.conditions import table as shared
from meneuse.rules.dice import Pool
from meneuse.tables import BUILTIN, Count, DataError, Percent, Signed, Table, Tables, builtin
from meneuse.tables.checks import Ranges, check_ranges
from meneuse.tables.loader import T, counterpart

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
    conditions: dict[str, shared.Condition]
    figures: Figures
    confusion: Ranges[Behaviour]

    def __post_init__(self) -> None:
        check_ranges("confusion", self.confusion, 1, 100)


class OverlaidConditions(shared.ConditionTable, frozen=True):
    """The shared table, with 3.5's `own` laid over it."""

    GAME = "dnd35"

    own: ConditionTable

    @property
    def incorporeal_chance(self) -> int:
        return self.own.figures.incorporeal_chance


def _overlaid(base: shared.ConditionTable, own: ConditionTable, file: str) -> OverlaidConditions:
    """A condition that a house rule added to the shared table stays as it is, even if 3.5 has one of that id."""
    printed, conditions = builtin(shared.ConditionTable).conditions, dict(base.conditions)
    for key, entry in own.conditions.items():
        if key in printed or key not in conditions:
            conditions[key] = (
                entry if entry.names or key not in printed else replace(entry, names=conditions[key].names)
            )
    try:
        return OverlaidConditions(
            conditions, base.ladders, replace(base.figures, incorporeal_percent=100), base.confusion, own
        )
    except DataError as error:
        raise error.within(file) from None


P = ParamSpec("P")
R = TypeVar("R")

# 3.5 has a table of the same name and the same keys for each of these.
_REPLACED = {
    f"pathfinder/{name}"
    for name in ("abilities", "burn", "creature-types", "disease", "drown", "fall", "poison", "tactics")
}


class _DnD35Tables(Tables):
    def __init__(self, plain: Tables) -> None:
        super().__init__()
        self._plain, self.used = plain, plain.used

    @property
    def plain(self) -> Tables:
        return self._plain

    def _load(self, shape: type[T]) -> T:
        if shape.ID == shared.ConditionTable.ID:
            base, own = self._plain[shared.ConditionTable], self._plain[ConditionTable]
            return cast(T, _overlaid(base, own, self.used.get(own.ID, own.ID)))
        if shape.ID == "pathfinder/spells":
            return cast(T, cast(Any, self._plain[shape]).overlaid(self._plain[counterpart(shape, "dnd35")]))
        if shape.ID == "pathfinder/cast":
            from meneuse.rules.dnd35.concentration import ConcentrationTable

            numbers = self._plain[ConcentrationTable]
            return cast(T, cast(Any, shape)(numbers.defensive_dc, 1, numbers.damage_dc))
        return self._plain[counterpart(shape, "dnd35") if shape.ID in _REPLACED else shape]


_cached = lru_cache(maxsize=16)(_DnD35Tables)


def own_tables(tables: Tables) -> Tables:
    """The same tables, but that they give 3.5's in place of a shared one wherever 3.5 has its own."""
    return _cached(tables.plain)


def on_own_tables(rule: Callable[P, R]) -> Callable[P, R]:
    @wraps(rule)
    def ruling(*positional: Any, tables: Tables = BUILTIN, **named: Any) -> R:
        return cast(Callable[..., R], rule)(*positional, tables=own_tables(tables), **named)

    return cast(Callable[P, R], ruling)
