"""The combined effect of a creature's conditions: the rule of both d20 games."""

from meneuse.rules.d20.conditions.condition import Applied, ConditionTable, Effect, condition

__all__ = ["Applied", "ConditionTable", "Effect", "condition"]
