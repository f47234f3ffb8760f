"""Pathfinder's sheet is that of the d20 games."""

from meneuse.cli.games.d20.sheets import FAULTS, show, template

__all__ = ["FAULTS", "show", "template"]
