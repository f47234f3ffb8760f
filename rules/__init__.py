"""The rules as pure functions: one package for dice, and one for each game."""

from meneuse.rules.errors import LimitError, MoreDiceNeeded, NotationError, RuleError

__all__ = ["LimitError", "MoreDiceNeeded", "NotationError", "RuleError"]
