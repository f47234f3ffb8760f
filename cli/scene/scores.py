"""What a scene must assume when someone loses points of a score."""

from collections.abc import Iterable, Iterator

from meneuse.cli.output import _
from meneuse.cli.scene.views import FIELDS
from meneuse.rules import games
from meneuse.rules.scene import Combatant, Scene
from meneuse.tables import Tables


def unknown_scores(scene: Scene, named: Iterable[Combatant], ability: str, tables: Tables) -> Iterator[str]:
    game = games.game(scene.game, tables)
    for one in named:
        fighter, health = one.read_by(game)
        if ability not in game.scores(fighter, health):
            yield _(
                "{name} has no {ability} score here, so its reaching 0 is left to you.",
                name=one.name,
                ability=_(FIELDS[ability]),
            )
        if ability == "con" and one.hd is None and game.drained(fighter, health):
            yield _("{name} counts as having one hit die: give --hd with mj scene set.", name=one.name)
