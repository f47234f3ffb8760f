"""Damage from a fall: the shared rule, on this game's table."""

from meneuse.rules.d20.hazards.fall import Fall
from meneuse.rules.d20.hazards.fall import FallTable as _Shape
from meneuse.rules.d20.hazards.fall import fall as _rule
from meneuse.rules.dnd35.tables import on_own_tables
from meneuse.tables.loader import counterpart

__all__ = ["Fall", "FallTable", "fall"]

FallTable = counterpart(_Shape, "dnd35")
fall = on_own_tables(_rule)
