"""A fighter uses one of its actions."""

from collections.abc import Sequence

from meneuse.rules.d20.actions.use import Options, Use, used
from meneuse.rules.d20.attacks.area import Totals
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.dice import Dice
from meneuse.rules.pathfinder.exchange import AttackTable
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
    """`action` is a name, or its beginning. With no `targets`, it is on the actor if it helps, or on whom it holds.

    The `cast` tells who holds whom, and `totals` are the saves that were announced, by name. A `free` use needs none
    to be left, and spends none. Eyes may be `averted` from a gaze, and `points` are taken from a pool of healing.
    """
    return used(
        dice,
        actor,
        action,
        targets,
        cast,
        tables[AttackTable].edition,
        Options(dict(totals or {}), free, averted, points),
    )
