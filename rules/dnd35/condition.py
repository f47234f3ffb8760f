"""The combined effect of a creature's conditions: Pathfinder's rule, with this game's differences."""

from meneuse.rules.dnd35.differences import ConditionTable
from meneuse.rules.dnd35.own import on_own_tables
from meneuse.rules.pathfinder.condition import Effect
from meneuse.rules.pathfinder.condition import condition as _rule

__all__ = ["ConditionTable", "Effect", "condition"]

condition = on_own_tables(_rule)
