"""Whole fights, in any game that has damage."""

from collections.abc import Sequence
from importlib import import_module

from meneuse.rules import games
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.fight.battle import Battle, Fight
from meneuse.rules.fight.effects import Unready
from meneuse.rules.fight.game import Contender
from meneuse.rules.limits import MAX_FIGHTERS
from meneuse.rules.scene.state import Combatant
from meneuse.tables import BUILTIN, Tables

__all__ = ["Battle", "Fight", "battle"]


def battle(
    game: str,
    ours: Sequence[Combatant],
    theirs: Sequence[Combatant],
    *,
    first: str | None = None,
    focus: bool = False,
    tables: Tables = BUILTIN,
) -> Battle:
    """Between some of a scene's cast, or sheets that were `enlisted`. With `focus`, all strike the weakest enemy."""
    if len(ours) + len(theirs) > MAX_FIGHTERS:
        raise LimitError("too-many-fighters", limit=MAX_FIGHTERS)
    if game == "indecises":
        raise RuleError("no-damage")
    own = games.game(game, tables)
    us, them = ([Contender(own, *one.read_by(own)) for one in side] for side in (ours, theirs))
    if all(one.waiting is None for one in (*ours, *theirs)):  # once it has begun, the scene says who is unready
        us, them = ([one.after(Unready(True)) for one in side] for side in (us, them))
    return Battle(import_module(f"meneuse.rules.{game}.fray").Fray(own), us, them, first, focus)
