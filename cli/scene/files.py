"""The scene file that a line means, and one change to it."""

import os
from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct

from meneuse.cli.command import Answer, Call
from meneuse.cli.output.envelope import builtins, rolled_seed
from meneuse.cli.output.page import Page
from meneuse.cli.reading.shared import Shared
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.views import show_saved
from meneuse.cli.settle import Settled, choose_dice
from meneuse.rules import dice
from meneuse.rules.scene import Scene, Sheet, find, sheet
from meneuse.rules.scene.changes import Change
from meneuse.rules.scene.history import Act
from meneuse.rules.scene.store import Saved, SceneFile
from meneuse.tables import Tables

DEFAULT_FILE = "mj-scene.toml"


class Changed(Struct, frozen=True):
    """`cast` is how those concerned now stand. `backup` is where a file that had comments was copied."""

    changes: list[Change]
    cast: list[Sheet]
    backup: str | None

    @property
    def value(self) -> list[str]:
        return list(dict.fromkeys([*(one.name for one in self.cast), *(one.name for one in self.changes if one.name)]))


def scene_file(shared: Shared, tables: Tables) -> SceneFile:
    return SceneFile(os.path.expanduser(shared.scene or os.environ.get("MJ_SCENE") or DEFAULT_FILE), tables)


def act_of(command: str, words: Sequence[str], settled: Settled | None = None) -> Act:
    rolls = [builtins(entry) for entry in settled.record if type(entry) is dice.Roll] if settled else []
    line = tuple(word.encode(errors="replace").decode() for word in words if word not in ("--json", "-q", "--quiet"))
    return Act(command=command, line=line, seed=rolled_seed(settled) if settled else None, rolls=rolls)


def save(call: Call, make: Callable[[Scene, dice.Dice], Scene]) -> tuple[Saved, Settled]:
    """Make one change under the lock, with the dice that the line asks for."""
    source = choose_dice(call.shared, call.node)
    rolled = []

    def made(scene: Scene) -> tuple[Scene, Act]:
        scene = make(scene, source)
        if not isinstance(source, dice.Seeded):
            source.finish()
        rolled.append(Settled(None, source.take(), source.seed))
        return scene, act_of(call.node.name, call.words, rolled[0])

    with worded():
        return scene_file(call.shared, call.tables).change(made), rolled[0]


def changed(saved: Saved, tables: Tables, names: str | None = None) -> Changed:
    concerned = {one.name for one in find(saved.scene, names)} if names else {one.name for one in saved.act.changes}
    cast = [sheet(saved.scene, one, tables=tables) for one in saved.scene.cast if one.name in concerned]
    return Changed(saved.act.changes, cast, saved.backup)


def change(
    call: Call, names: str | None, make: Callable[[Scene, dice.Dice], Scene], verdict: Callable[[Page, Changed], Any]
) -> Answer[Changed]:
    """`names` are those whom it concerns, if they are still in the scene afterwards."""
    saved, settled = save(call, make)

    def show(page: Page, result: Changed) -> None:
        page.steps()
        show_saved(page, saved, call.tables)
        verdict(page, result)

    return Answer(changed(saved, call.tables, names), show, settled.record, settled.seed)
