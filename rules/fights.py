"""Whole fights, in any game that has damage."""

from collections.abc import Sequence
from functools import partial
from importlib import import_module

from meneuse.rules import games
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.fight.battle import Battle
from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.fight.game import Contender
from meneuse.rules.limits import MAX_FIGHTERS
from meneuse.rules.scene.clock import in_rounds_from_now
from meneuse.rules.scene.naming import band_name
from meneuse.rules.scene.state import Scene
from meneuse.rules.scene.summary import notes_of
from meneuse.tables import BUILTIN, Tables

__all__ = ["battle"]


def battle(
    game: str,
    ours: Sequence[Combatant],
    theirs: Sequence[Combatant],
    *,
    scene: Scene | None = None,
    first: str | None = None,
    focus: bool = False,
    tables: Tables = BUILTIN,
) -> Battle:
    """A battle between sheets that were `enlisted`, or some of the cast of a `scene`, which knows what time it is.

    With `focus`, all strike the enemy who has the fewest hit points.
    """
    if len(ours) + len(theirs) > MAX_FIGHTERS:
        raise LimitError("too-many-fighters", limit=MAX_FIGHTERS)
    if game == "indecises":
        raise RuleError("no-damage")
    own = games.game(game, tables)
    us, them = (
        [Contender.of(own, in_rounds_from_now(scene, own, one) if scene else one) for one in side]
        for side in (ours, theirs)
    )
    combat = import_module(f"meneuse.rules.{game}.combat").Combat(own)
    begun = any(one.waiting is not None for one in (*ours, *theirs))
    notes = [(band_name(one.name), (notes_of(one) or "").splitlines()) for one in (*ours, *theirs)]
    roll_owed = partial(games.roll_owed, tables=tables)
    return Battle(combat, roll_owed, us, them, begun=begun, first=first, focus=focus, notes=notes)
