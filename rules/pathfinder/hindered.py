"""Conditions, for the rules that roll under them."""

from collections.abc import Iterable
from functools import lru_cache

from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, Action, Applied, ConditionTable, Effect, condition
from meneuse.tables import Tables

Conditions = Iterable[Applied | str]


def effect_of(
    conditions: Conditions, tables: Tables, strength: int = AVERAGE_SCORE, dexterity: int = AVERAGE_SCORE
) -> Effect:
    """Kept for the next call, since odds and repetitions run a rule many times."""
    return _effect((conditions,) if isinstance(conditions, str) else tuple(conditions), tables, strength, dexterity)


@lru_cache(maxsize=64)
def _effect(conditions: tuple[Applied | str, ...], tables: Tables, strength: int, dexterity: int) -> Effect:
    return condition(conditions, strength=strength, dexterity=dexterity, tables=tables)


def forbidding(effect: Effect, action: Action, tables: Tables) -> str | None:
    """The condition that rules an action out, if one does."""
    if action not in effect.cannot:
        return None
    # One that was brought by another explains less.
    brought = {key for change in effect.changes if change.kind == "brings" for key in change.others}
    keys = sorted(effect.conditions, key=brought.__contains__)
    return next((key for key in keys if action in effect_of([key], tables).cannot), keys[0])


def effort_cost(effect: Effect, tables: Tables) -> int:
    """The hit points that an attack or a spell costs its author."""
    return tables[ConditionTable].figures.hit_points_lost if "disabled" in effect.conditions else 0
