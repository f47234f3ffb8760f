"""Where 3.5 has Pathfinder's rule with other numbers, that rule runs on 3.5's tables."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

from meneuse.rules.d20.conditions import table as pathfinder
from meneuse.rules.dnd35.differences import ConditionTable, combined
from meneuse.tables import BUILTIN, Tables
from meneuse.tables.loader import T, counterpart

P = ParamSpec("P")
R = TypeVar("R")

_ALIKE = {f"pathfinder/{name}" for name in ("burn", "creature-types", "disease", "drown", "fall", "poison")}


class _Own(Tables):
    def __init__(self, plain: Tables) -> None:
        super().__init__()
        self._plain, self.used = plain, plain.used

    @property
    def plain(self) -> Tables:
        return self._plain

    def _load(self, shape: type[T]) -> T:
        if shape.ID == pathfinder.ConditionTable.ID:
            base, own = self._plain[pathfinder.ConditionTable], self._plain[ConditionTable]
            return cast(T, combined(base, own, self.used.get(own.ID, own.ID)))
        return self._plain[counterpart(shape, "dnd35") if shape.ID in _ALIKE else shape]


_own = lru_cache(maxsize=16)(_Own)


def own_tables(tables: Tables) -> Tables:
    """Asked for one of Pathfinder's tables, they give 3.5's if it has its own."""
    return _own(tables.plain)


def on_own_tables(rule: Callable[P, R]) -> Callable[P, R]:
    @wraps(rule)
    def ruling(*positional: Any, tables: Tables = BUILTIN, **named: Any) -> R:
        return cast(Callable[..., R], rule)(*positional, tables=own_tables(tables), **named)

    return cast(Callable[P, R], ruling)
