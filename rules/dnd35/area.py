"""An area's damage is as in Pathfinder, under this game's conditions."""

from meneuse.rules.dnd35.own import on_own_tables
from meneuse.rules.pathfinder.area import area as _rule

__all__ = ["area"]

area = on_own_tables(_rule)
