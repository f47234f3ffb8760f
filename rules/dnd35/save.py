"""A saving throw, under this game's conditions."""

from meneuse.rules.d20.defences.save import Save
from meneuse.rules.d20.defences.save import save as _rule
from meneuse.rules.dnd35.tables import on_own_tables

__all__ = ["Save", "save"]

save = on_own_tables(_rule)
