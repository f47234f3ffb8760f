"""The state in which wounds leave a creature: the rule of both d20 games."""

from meneuse.rules.d20.conditions.wounds import State, WoundStatus, status

__all__ = ["State", "WoundStatus", "status"]
