"""Damage from a fall: the rule of both d20 games."""

from meneuse.rules.d20.hazards.fall import Fall, FallTable, fall

__all__ = ["Fall", "FallTable", "fall"]
