"""Drowning: the rule of both d20 games."""

from meneuse.rules.d20.hazards.drown import Drowning, DrownTable, drown

__all__ = ["DrownTable", "Drowning", "drown"]
