"""A new scene that keeps some of the last one's cast."""

from typing import Any

from msgspec.structs import replace

from meneuse.rules import games
from meneuse.rules.fight.game import Game, Passage
from meneuse.rules.scene.naming import find
from meneuse.rules.scene.state import Affliction, Boosting, Combatant, Moment, Scene, with_health, without
from meneuse.tables import BUILTIN, Tables


def afresh(scene: Scene, names: str, *, tables: Tables = BUILTIN) -> Scene:
    """They have their wounds, and what is on them for the time that it has left, but no initiative."""
    game, kept = games.game(scene.game, tables), {one.name for one in find(scene, names)}
    return Scene(
        scene.game, cast=tuple([_carried(game, one, scene.now.seconds) for one in scene.cast if one.name in kept])
    )


def _carried(game: Game[Any, Any], one: Combatant, gone: int) -> Combatant:
    def is_over(timed: Affliction | Boosting) -> bool:
        return bool(timed.turns) or (timed.ends is not None and timed.ends.seconds <= gone)

    one = replace(
        without(game, one, is_over),
        init=None,
        waiting=None,
        slot=None,
        poisons=tuple([replace(own, taken=own.taken - gone) for own in one.poisons]),
        diseases=tuple([replace(own, due=max(0, own.due - gone)) for own in one.diseases]),
    ).with_moments(lambda moment: Moment(max(0, moment.seconds - gone)))
    return with_health(game, one, game.elapsed(*one.read_by(game), Passage(0, 0, new_round=True))[0])
