"""The state in which wounds leave a creature: the rule of both d20 games."""

from meneuse.rules.d20.conditions.status import Health, State, status

__all__ = ["Health", "State", "status"]
