"""Pathfinder's sheet is that of the d20 games."""

from meneuse.cli.games.d20.sheets import FAULTS, choices, details_rows, reminders, show, template
from meneuse.rules.d20.details import details

__all__ = ["FAULTS", "choices", "details", "details_rows", "reminders", "show", "template"]
