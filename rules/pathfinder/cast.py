"""Casting a spell under conditions: the rule of both d20 games."""

from meneuse.rules.d20.conditions.casting import POISONED, USES, Casting, CastTable, Component, cast, claim

__all__ = ["POISONED", "USES", "CastTable", "Casting", "Component", "cast", "claim"]
