"""The combined effect of a creature's conditions: the rule of both d20 games."""

from meneuse.rules.d20.conditions.condition import CombinedConditions, condition
from meneuse.rules.d20.conditions.table import Applied, ConditionTable

__all__ = ["Applied", "CombinedConditions", "ConditionTable", "condition"]
