"""What cannot be done to someone, and why."""

from collections.abc import Sequence

from meneuse.cli.declare import Call, Refusal, _
from meneuse.rules import games
from meneuse.rules.fight.game import Immunity
from meneuse.rules.scene import Scene, find


def immune_text(name: str, immunity: Immunity) -> str:
    from meneuse.cli.games.pathfinder.views.creatures import cause_text, creature_word

    cause = cause_text(immunity.cause) if immunity.cause else _("its sheet")
    return _("{name} is immune to {what} ({cause}).", name=name, what=creature_word(immunity.to), cause=cause)


def check_immunities(call: Call, scene: Scene, names: str, harms: Sequence[str]) -> None:
    """A line is refused if none of it can be. Otherwise the game leaves out what cannot, and people are told."""
    game, named = games.game(scene.game, call.tables), find(scene, names)
    found = [(one.name, game.immunity(*one.read_by(game), what)) for one in named for what in harms]
    texts = list(dict.fromkeys(immune_text(name, immunity) for name, immunity in found if immunity))
    if found and all(immunity for _name, immunity in found):
        raise Refusal("immune", " ".join(texts[:5]))
    call.warnings += texts
