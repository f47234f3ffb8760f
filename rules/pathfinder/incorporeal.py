"""Damage to a creature that has no body: the rule of both d20 games."""

from meneuse.rules.d20.defences.incorporeal import Harm, Source, incorporeal

__all__ = ["Harm", "Source", "incorporeal"]
