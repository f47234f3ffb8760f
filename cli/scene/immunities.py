"""What cannot be done to someone, and why."""

from collections.abc import Sequence

from meneuse.cli.declare import Call, Refusal
from meneuse.rules import games
from meneuse.rules.scene import Scene, find


def check_immunities(call: Call, scene: Scene, names: str, harms: Sequence[str]) -> None:
    """A line is refused if none of it can be. Otherwise the game leaves out what cannot, and people are told."""
    game, named = games.game(scene.game, call.tables), find(scene, names)
    found = [(one.name, game.immunity(*one.read_by(game), what)) for one in named for what in harms]
    if not any(immunity for _name, immunity in found):
        return
    from meneuse.cli.games.borrowed_damage import immune_text

    texts = list(dict.fromkeys(immune_text(name, immunity) for name, immunity in found if immunity))
    if all(immunity for _name, immunity in found):
        raise Refusal("immune", " ".join(texts[:5]))
    call.warnings += texts
