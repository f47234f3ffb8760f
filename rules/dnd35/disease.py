"""The course of a disease: the shared rule, on this game's table."""

from meneuse.rules.d20.ailments.ailment import DiseaseTable as _Shape
from meneuse.rules.d20.ailments.course import disease as _rule
from meneuse.rules.d20.ailments.illness import Course
from meneuse.rules.dnd35.tables import on_own_tables
from meneuse.tables.loader import counterpart

__all__ = ["Course", "DiseaseTable", "disease"]

DiseaseTable = counterpart(_Shape, "dnd35")
disease = on_own_tables(_rule)
