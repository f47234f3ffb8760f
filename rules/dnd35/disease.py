"""The course of a disease: Pathfinder's rule, on this game's table."""

from meneuse.rules.dnd35.own import on_own_tables
from meneuse.rules.pathfinder.disease import Course
from meneuse.rules.pathfinder.disease import DiseaseTable as _Shape
from meneuse.rules.pathfinder.disease import disease as _rule
from meneuse.tables.loader import counterpart

__all__ = ["Course", "DiseaseTable", "disease"]

DiseaseTable = counterpart(_Shape, "dnd35")
disease = on_own_tables(_rule)
