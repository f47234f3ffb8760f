"""`scene undo` and `scene redo`, which mirror each other."""

from typing import Literal

from meneuse.cli.declare import N_, Answer, Call, Command, flag
from meneuse.cli.declare.tree import Node
from meneuse.cli.output import Page, _, typed
from meneuse.cli.scene.saving import Changed, changed, write
from meneuse.cli.scene.views import show_saved
from meneuse.rules.scene.history import Saved

_REACH = N_("It reaches back to the start, and leaves what you have edited by hand elsewhere in the file.")


def _show(page: Page, result: Changed, saved: Saved) -> None:
    line = " ".join([saved.act.command, *map(typed, saved.act.line)])
    page.verdict(_("Undone: {line}", line=line) if saved.act.kind == "undo" else _("Redone: {line}", line=line))
    show_saved(page, saved)


def command_for(node: Node) -> Command:
    kind: Literal["undo", "redo"] = "undo" if node.entry.name == "undo" else "redo"

    def reverse(call: Call, force: bool = False) -> Answer[Changed]:
        saved = write(call, lambda file: file.reverse(kind, force=force))
        return Answer(changed(saved, call.tables), context={"saved": saved})

    return Command(
        reverse,
        _show,
        summary=N_("Take back the last change.") if kind == "undo" else N_("Make again what was just undone."),
        details=[_REACH] if kind == "undo" else [],
        value=N_("the names of those concerned."),
        examples=[f"scene {kind}"],
        parameters=[flag("--force", N_("Pass over those who were renamed or deleted by hand."))],
        writes=True,
        uses_scene=True,
    )
