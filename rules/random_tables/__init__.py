"""A game master's random tables, read from the files that she already has."""

from meneuse.rules.random_tables.drawing import draw, draw_odds
from meneuse.rules.random_tables.library import Library
from meneuse.rules.random_tables.reading import read_tables
from meneuse.rules.random_tables.table import RandomTable

__all__ = ["Library", "RandomTable", "draw", "draw_odds", "read_tables"]
