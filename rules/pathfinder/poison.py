"""The course of a poison: the rule of both d20 games."""

from meneuse.rules.d20.ailments.ailment import Described, PoisonTable
from meneuse.rules.d20.ailments.course import poison
from meneuse.rules.d20.ailments.illness import Course

__all__ = ["Course", "Described", "PoisonTable", "poison"]
