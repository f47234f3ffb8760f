"""A fighter uses one of its actions."""

from collections.abc import Sequence

from meneuse.rules.d20.actions.use import Options, Use, used
from meneuse.rules.d20.attacks.area import Totals
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.attack import edition
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Positive, Tables


@checked
def use(
    dice: Dice,
    actor: Contender,
    action: str,
    targets: Sequence[Contender] = (),
    *,
    cast: Sequence[Contender] = (),
    totals: Totals | None = None,
    free: bool = False,
    averted: bool = False,
    points: Positive | None = None,
    tables: Tables = BUILTIN,
) -> Use:
    """The arguments are those of `pathfinder.use`."""
    tables = own_tables(tables)
    return used(dice, actor, action, targets, cast, edition(tables), Options(dict(totals or {}), free, averted, points))
