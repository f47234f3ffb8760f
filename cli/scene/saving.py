"""One change to the scene: making it under the lock, and what must be refused or assumed first."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from meneuse.cli.declare import Answer, Call, Refusal
from meneuse.cli.errors import SceneMoved
from meneuse.cli.output import _
from meneuse.cli.output.envelope import builtins, rolled_seed, rolls_of
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import scene_file, warn
from meneuse.cli.scene.views import FIELDS
from meneuse.rules import games
from meneuse.rules.dice import Given, Seeded
from meneuse.rules.scene import Combatant, Scene, Summary, find, sheet
from meneuse.rules.scene.history import Act, Change, Saved
from meneuse.tables import DataError, Tables

if TYPE_CHECKING:
    from meneuse.rules.scene.store import SceneFile

Source = Seeded | Given


class Changed(Struct, frozen=True):
    """`cast` is how those concerned now stand. `backup` is where a file that had comments was copied."""

    changes: list[Change]
    cast: list[Summary]
    backup: str | None

    @property
    def value(self) -> list[str]:
        return list(dict.fromkeys([*(one.name for one in self.cast), *(one.name for one in self.changes if one.name)]))


def any_dice(dice: Source) -> Given:
    """The same dice, as ones that take the faces and the totals which the scene already has."""
    return dice if isinstance(dice, Given) else Given("...", dice.seed)


def if_unmoved(call: Call, make: Callable[[Scene], tuple[Scene, Act]]) -> Callable[[Scene], tuple[Scene, Act]]:
    """What was ruled on one scene is not recorded in another."""

    def made(scene: Scene) -> tuple[Scene, Act]:
        if scene != call.scene_seen:
            raise SceneMoved
        return make(scene)

    return made


def write(call: Call, act: Callable[["SceneFile"], Saved]) -> Saved:
    file = scene_file(call)
    with worded():
        saved = act(file)
    call.saved = saved.written
    with suppress(OSError, DataError):  # nothing may now pass for a failure to save
        warn(call, file, saved.scene)
    return saved


def act_of(call: Call, rolled: Answer[Any]) -> Act:
    rolls = builtins(rolls_of(rolled.record))
    words = (word for word in call.words if word not in ("--json", "-q", "--quiet"))
    line = tuple(word.encode(errors="replace").decode() for word in words)
    return Act(command=call.node.name, line=line, seed=rolled_seed(rolled), rolls=rolls)


def save(call: Call, make: Callable[[Scene], Scene], dice: Source | None = None) -> Answer[Saved]:
    """Make one change under the lock, or just before it if it prompts. `dice` are those that it rolls."""
    rolled = Answer(None)

    def made(scene: Scene) -> tuple[Scene, Act]:
        nonlocal rolled
        scene = make(scene)
        if isinstance(dice, Given):
            dice.finish()
        if dice:
            rolled = Answer(None, dice.take(), dice.seed)
        return scene, act_of(call, rolled)

    def saving(file: "SceneFile") -> Saved:
        if not call.shared.ask:
            return file.change(made)
        call.scene_seen = file.read()
        ruled = made(call.scene_seen)
        return file.change(if_unmoved(call, lambda _scene: ruled))

    saved = write(call, saving)
    return Answer(saved, rolled.record, rolled.seed, {"saved": saved})


def changed(saved: Saved, tables: Tables, names: Collection[str] = ()) -> Changed:
    concerned = set(names) or {one.name for one in saved.act.changes if one.name}
    cast = [sheet(saved.scene, one, tables=tables) for one in saved.scene.cast if one.name in concerned]
    return Changed(saved.act.changes, cast, saved.backup)


def change(
    call: Call, names: str | None, make: Callable[[Scene], Scene], dice: Source | None = None
) -> Answer[Changed]:
    """`names` are those whom it concerns, if they are still in the scene afterwards. The view may ask for `saved`."""
    concerned: list[str] = []

    def made(scene: Scene) -> Scene:
        concerned.extend(one.name for one in (find(scene, names) if names else ()))
        return make(scene)

    saving = save(call, made, dice)
    return Answer(changed(saving.result, call.tables, concerned), saving.record, saving.seed, saving.context)


def check_immunities(call: Call, scene: Scene, names: str, harms: Sequence[str]) -> None:
    """A line is refused if none of it can be. Otherwise the game leaves out what cannot, and people are told."""
    game, named = games.game(scene.game, call.tables), find(scene, names)
    found = [(one.name, game.immunity(*one.read_by(game), what)) for one in named for what in harms]
    if not any(immunity for _name, immunity in found):
        return
    from meneuse.cli.games.scene_damage import immune_text

    texts = list(dict.fromkeys(immune_text(name, immunity) for name, immunity in found if immunity))
    if all(immunity for _name, immunity in found):
        raise Refusal("immune", " ".join(texts[:5]))
    call.warnings += texts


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
