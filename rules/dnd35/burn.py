"""Catching fire: the shared rule, on this game's table."""

from meneuse.rules.d20.hazards.burn import Burn
from meneuse.rules.d20.hazards.burn import BurnTable as _Shape
from meneuse.rules.d20.hazards.burn import burn as _rule
from meneuse.rules.dnd35.tables import on_own_tables
from meneuse.tables.loader import counterpart

__all__ = ["Burn", "BurnTable", "burn"]

BurnTable = counterpart(_Shape, "dnd35")
burn = on_own_tables(_rule)
