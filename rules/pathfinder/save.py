"""A saving throw: the rule of both d20 games."""

from meneuse.rules.d20.defences.save import Save, SaveKind, save

__all__ = ["Save", "SaveKind", "save"]
