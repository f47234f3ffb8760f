"""The course of a poison: the rule of both d20 games."""

from meneuse.rules.d20.ailments.course import Course, Described, PoisonTable, poison

__all__ = ["Course", "Described", "PoisonTable", "poison"]
