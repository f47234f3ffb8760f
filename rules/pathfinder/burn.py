"""Catching fire: the rule of both d20 games."""

from meneuse.rules.d20.hazards.burn import Burn, BurnTable, burn

__all__ = ["Burn", "BurnTable", "burn"]
