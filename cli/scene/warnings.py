"""Tell what a scene edited by hand holds that is kept but not used."""

from itertools import islice

from meneuse.cli.declare import Call, _
from meneuse.cli.output import typed
from meneuse.rules.scene import Scene
from meneuse.rules.scene.store import SceneFile
from meneuse.rules.scene.typos import Typo, typos

_MOST_TOLD = 8


def warn(call: Call, file: SceneFile, scene: Scene, *, whole_history: bool = False) -> None:
    found = [_text(doubt) for doubt in islice(typos(scene, call.tables), _MOST_TOLD)]
    if file.history_is_damaged(whole=whole_history):
        found.append(
            _("{file} is damaged: undo and log stop there. Restore it, or delete it.", file=f"{file.path}.history")
        )
    call.warnings = list(dict.fromkeys([*call.warnings, *found]))


def _text(doubt: Typo) -> str:
    if doubt.name is None:
        return _("“{key}” is kept but not used: write {meant}.", key=doubt.found, meant=doubt.meant)
    if doubt.meant:
        return _(
            "{name}: “{key}” is kept but not used: write {meant}.", name=doubt.name, key=doubt.found, meant=doubt.meant
        )
    line = f"mj scene clear {typed(doubt.name)} {typed(doubt.found)}"
    return _("“{text}” is no known condition, and has no effect: {line}", text=doubt.found, line=line)
