from meneuse.cli.declare import COUNT, N_, Answer, Call, Command, argument, flag
from meneuse.cli.output import Page
from meneuse.cli.scene import options
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import show_change, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.scene.store.file import Saved


def _antidote(call: Call, name: str, potency: int, partial: bool = False) -> Answer[Changed]:
    return change(call, name, lambda scene: scenes.antidote(scene, name, potency, partial=partial, tables=call.tables))


def show(page: Page, result: Changed, saved: Saved) -> None:
    show_change(page, saved, standing_text(result.cast, page.tables), "good")


COMMAND = Command(
    _antidote,
    show,
    summary=N_("Give an antidote."),
    details=[N_("It takes its POT off the latest poison of the last ten minutes, whether or not that has bitten yet.")],
    value=N_("the names of those concerned."),
    examples=["scene antidote éloïse 4", "scene antidote éloïse 5 --partial"],
    parameters=[
        options.FIRST_NAMES,
        argument(N_("POT"), N_("The antidote's potency."), COUNT, name="potency"),
        flag("--partial", N_("The antidote only half works.")),
    ],
    writes=True,
    uses_scene=True,
)
