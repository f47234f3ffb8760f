"""The course of a disease: the rule of both d20 games."""

from meneuse.rules.d20.ailments.course import Course, Described, DiseaseTable, disease

__all__ = ["Course", "Described", "DiseaseTable", "disease"]
