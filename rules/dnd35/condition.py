"""The combined effect of a creature's conditions: Pathfinder's rule, with this game's differences."""

from meneuse.rules.d20.conditions.condition import Effect
from meneuse.rules.d20.conditions.condition import condition as _rule
from meneuse.rules.dnd35.differences import ConditionTable
from meneuse.rules.dnd35.own import on_own_tables

__all__ = ["ConditionTable", "Effect", "condition"]

condition = on_own_tables(_rule)
