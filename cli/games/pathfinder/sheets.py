"""Pathfinder's sheet is that of the d20 games."""

from meneuse.cli.games.d20.sheets import FAULTS, details_rows, show, template
from meneuse.rules.d20.details import details

__all__ = ["FAULTS", "details", "details_rows", "show", "template"]
