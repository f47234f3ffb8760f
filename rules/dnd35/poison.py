"""The course of a poison: Pathfinder's rule, on this game's table."""

from meneuse.rules.dnd35.own import on_own_tables
from meneuse.rules.pathfinder.poison import Course
from meneuse.rules.pathfinder.poison import PoisonTable as _Shape
from meneuse.rules.pathfinder.poison import poison as _rule
from meneuse.tables.loader import counterpart

__all__ = ["Course", "PoisonTable", "poison"]

PoisonTable = counterpart(_Shape, "dnd35")
poison = on_own_tables(_rule)
