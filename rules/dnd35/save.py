"""A saving throw, under this game's conditions."""

from meneuse.rules.dnd35.own import on_own_tables
from meneuse.rules.pathfinder.save import Save
from meneuse.rules.pathfinder.save import save as _rule

__all__ = ["Save", "save"]

save = on_own_tables(_rule)
