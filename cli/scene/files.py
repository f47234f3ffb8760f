"""The scene file that a line means: reading it, and warning of what it holds that is kept but not used."""

from itertools import islice
from typing import TYPE_CHECKING

from msgspec.structs import replace

from meneuse.cli.declare import Call, _
from meneuse.cli.output import typed
from meneuse.cli.scene.place import scene_path
from meneuse.rules.scene import Scene
from meneuse.rules.scene.typos import Typo, typos

if TYPE_CHECKING:
    from meneuse.rules.scene.store import SceneFile


def scene_file(call: Call) -> "SceneFile":
    from meneuse.rules.scene.store import SceneFile

    file: SceneFile = call.scene_file or SceneFile(scene_path(call), call.tables, call.surroundings.parsed_scene)
    call.scene_file = file
    return file


def read(call: Call) -> Scene:
    file = scene_file(call)
    scene = file.read()
    warn(call, file, scene)
    call.scene_seen = call.scene_seen or scene
    if call.may.read_notes:
        return scene
    return replace(scene, cast=tuple(replace(one, extra={}) for one in scene.cast))


_MOST_TOLD = 8


def warn(call: Call, file: "SceneFile", scene: Scene, *, whole_history: bool = False) -> None:
    found = [_typo_text(doubt) for doubt in islice(typos(scene, call.tables), _MOST_TOLD)]
    if file.history_is_damaged(whole=whole_history):
        found.append(
            _("{file} is damaged: undo and log stop there. Restore it, or delete it.", file=f"{file.path}.history")
        )
    call.warnings = list(dict.fromkeys([*call.warnings, *found]))


def _typo_text(doubt: Typo) -> str:
    if doubt.name is None:
        return _("“{key}” is kept but not used: write {meant}.", key=doubt.found, meant=doubt.meant)
    if doubt.meant:
        return _(
            "{name}: “{key}” is kept but not used: write {meant}.", name=doubt.name, key=doubt.found, meant=doubt.meant
        )
    line = f"mj scene clear {typed(doubt.name)} {typed(doubt.found)}"
    return _("“{text}” is no known condition, and has no effect: {line}", text=doubt.found, line=line)
