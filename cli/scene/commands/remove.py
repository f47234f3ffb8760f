from meneuse.cli.declare import N_, Answer, Call, Command, _
from meneuse.cli.output import Page
from meneuse.cli.scene import options
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import names_text, show_change
from meneuse.rules import scene as scenes
from meneuse.rules.scene.store.file import Saved


def _remove(call: Call, name: str) -> Answer[Changed]:
    return change(call, None, lambda scene: scenes.remove(scene, name))


def show(page: Page, result: Changed, saved: Saved) -> None:
    show_change(page, saved, _("Removed: {names}", names=names_text(result.value)))


COMMAND = Command(
    _remove,
    show,
    summary=N_("Take someone out of the scene."),
    details=[N_("What began on that one's turn still ends on time.")],
    value=N_("the names of those concerned."),
    examples=["scene remove gobelin-2"],
    parameters=[options.ALL_NAMES],
    writes=True,
    uses_scene=True,
)
