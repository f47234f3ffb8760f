"""A fighter casts a spell."""

from collections.abc import Collection, Sequence

from meneuse.rules.d20.actions.cast import Cast, How, cast_spell
from meneuse.rules.d20.actions.use import Options
from meneuse.rules.d20.attacks.area import Totals
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.spells import CasterLevel, SaveDC, TouchBonus
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.attack import edition
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Tables


@checked
def spell(
    dice: Dice,
    actor: Contender | None,
    name: str,
    targets: Sequence[Contender] = (),
    *,
    cast: Sequence[Contender] = (),
    totals: Totals | None = None,
    order: Sequence[str] = (),
    foes: Collection[str] | None = None,
    free: bool = False,
    level: CasterLevel | None = None,
    dc: SaveDC | None = None,
    bonus: TouchBonus | None = None,
    defensive: bool = False,
    damage: Count = 0,
    cmb: Signed | None = None,
    trade: str | None = None,
    alone: bool = False,
    tables: Tables = BUILTIN,
) -> Cast:
    """The arguments are those of `pathfinder.spell`."""
    tables = own_tables(tables)
    options = Options(dict(totals or {}), free, order=tuple(order), foes=None if foes is None else tuple(foes))
    how = How(level, dc, bonus, defensive, damage, cmb, trade, alone)
    return cast_spell(dice, actor, name, targets, cast, edition(tables), options, how, tables)
