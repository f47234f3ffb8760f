"""Drowning: the shared rule, on this game's table."""

from meneuse.rules.d20.hazards.drown import Drowning
from meneuse.rules.d20.hazards.drown import DrownTable as _Shape
from meneuse.rules.d20.hazards.drown import drown as _rule
from meneuse.rules.dnd35.tables import on_own_tables
from meneuse.tables.loader import counterpart

__all__ = ["DrownTable", "Drowning", "drown"]

DrownTable = counterpart(_Shape, "dnd35")
drown = on_own_tables(_rule)
