from meneuse.cli.kit import N_, Answer, Call, Command, Page, _
from meneuse.cli.scene import kinds
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import names_text
from meneuse.rules import scene as scenes


@Command(
    summary=N_("Take someone out of the scene."),
    details=[N_("What began on that one's turn still ends on time.")],
    value=N_("the names of those concerned."),
    examples=["scene remove gobelin-2"],
    writes=True,
    uses_scene=True,
)
def run(call: Call, name: kinds.AllNames) -> Answer[Changed]:
    def verdict(page: Page, result: Changed) -> None:
        page.verdict(_("Removed: {names}", names=names_text(result.value)))

    return change(call, None, lambda scene, dice: scenes.remove(scene, name), verdict)
