"""The combined effect of a creature's conditions: the shared rule, with this game's differences."""

from meneuse.rules.d20.conditions.condition import CombinedConditions
from meneuse.rules.d20.conditions.condition import condition as _rule
from meneuse.rules.dnd35.tables import ConditionTable, on_own_tables

__all__ = ["CombinedConditions", "ConditionTable", "condition"]

condition = on_own_tables(_rule)
