"""The course of a disease: the rule of both d20 games."""

from meneuse.rules.d20.ailments.ailment import Described, DiseaseTable
from meneuse.rules.d20.ailments.course import disease
from meneuse.rules.d20.ailments.illness import Course

__all__ = ["Course", "Described", "DiseaseTable", "disease"]
