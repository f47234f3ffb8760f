"""`scene undo` and `scene redo`, which mirror each other."""

from typing import Literal

from meneuse.cli.declare import N_, Answer, Call, flag
from meneuse.cli.output import Page, _, typed
from meneuse.cli.scene.files import Changed, changed, write
from meneuse.cli.scene.views import show_saved
from meneuse.rules.scene.store.file import Saved

FORCE = flag("--force", N_("Pass over those who were renamed or deleted by hand."))


def reverse(call: Call, kind: Literal["undo", "redo"], force: bool) -> Answer[Changed]:
    saved = write(call, lambda file: file.reverse(kind, force=force))
    return Answer(changed(saved, call.tables), context={"saved": saved})


def show(page: Page, result: Changed, saved: Saved) -> None:
    line = " ".join([saved.act.command, *map(typed, saved.act.line)])
    page.verdict(_("Undone: {line}", line=line) if saved.act.kind == "undo" else _("Redone: {line}", line=line))
    show_saved(page, saved)
