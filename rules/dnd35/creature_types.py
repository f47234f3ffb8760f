"""What a creature's type and subtypes give it in this game."""

from meneuse.rules.pathfinder.creature_types import CreatureTypesTable as _Shape
from meneuse.tables.loader import counterpart

__all__ = ["CreatureTypesTable"]

CreatureTypesTable = counterpart(_Shape, "dnd35")
