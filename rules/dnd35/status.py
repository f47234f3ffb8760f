"""The state in which wounds leave a creature."""

from meneuse.rules.d20.conditions.wounds import WoundStatus
from meneuse.rules.d20.conditions.wounds import status as status_at
from meneuse.rules.dnd35.dying import dead_at
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Tables

__all__ = ["WoundStatus", "status"]


@checked
def status(
    hp: Signed,
    con: Count | None = 10,
    *,
    stable: bool = False,
    awake: bool = False,
    nonlethal: Count = 0,
    negative_levels: Count = 0,
    hd: Positive | None = None,
    tables: Tables = BUILTIN,
) -> WoundStatus:
    """Death comes at a fixed total. `con` matters only if it is 0, which kills, or None, for what is destroyed at 0."""
    limit = con and dead_at(tables)
    return status_at(hp, limit, stable=stable, awake=awake, nonlethal=nonlethal, negative_levels=negative_levels, hd=hd)
