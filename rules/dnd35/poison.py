"""The course of a poison: the shared rule, on this game's table."""

from meneuse.rules.d20.ailments.ailment import PoisonTable as _Shape
from meneuse.rules.d20.ailments.course import poison as _rule
from meneuse.rules.d20.ailments.illness import Course
from meneuse.rules.dnd35.tables import on_own_tables
from meneuse.tables.loader import counterpart

__all__ = ["Course", "PoisonTable", "poison"]

PoisonTable = counterpart(_Shape, "dnd35")
poison = on_own_tables(_rule)
