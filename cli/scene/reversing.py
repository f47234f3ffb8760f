"""`scene undo` and `scene redo`, which mirror each other."""

from typing import Literal

from meneuse.cli.declare import Answer, Call
from meneuse.cli.output import Page, _
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import Changed, changed, scene_file
from meneuse.cli.scene.views import show_saved, typed
from meneuse.rules.scene.store.file import Saved


def reverse(call: Call, kind: Literal["undo", "redo"]) -> Answer[Changed]:
    with worded():
        saved = scene_file(call).reverse(kind)
    return Answer(changed(saved, call.tables), context={"saved": saved})


def show(page: Page, result: Changed, saved: Saved) -> None:
    line = " ".join([saved.act.command, *map(typed, saved.act.line)])
    page.verdict(_("Undone: {line}", line=line) if saved.act.kind == "undo" else _("Redone: {line}", line=line))
    show_saved(page, saved)
