"""An area's damage: the shared rule, under this game's conditions."""

from meneuse.rules.d20.attacks.area import area as _rule
from meneuse.rules.dnd35.tables import on_own_tables

area = on_own_tables(_rule)
