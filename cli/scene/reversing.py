"""`scene undo` and `scene redo`, which mirror each other."""

from typing import Literal

from meneuse.cli.kit import Answer, Call, Page, _
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.files import Changed, changed, scene_file
from meneuse.cli.scene.views import show_saved, typed


def reverse(call: Call, kind: Literal["undo", "redo"]) -> Answer[Changed]:
    with worded():
        saved = scene_file(call.shared, call.tables).reverse(kind)

    def show(page: Page, result: Changed) -> None:
        line = " ".join([saved.act.command, *map(typed, saved.act.line)])
        page.verdict(_("Undone: {line}", line=line) if kind == "undo" else _("Redone: {line}", line=line))
        show_saved(page, saved, call.tables)

    return Answer(changed(saved, call.tables), show)
