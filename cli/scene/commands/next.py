from meneuse.cli.declare import N_, Answer, Call, Command
from meneuse.cli.output import Page
from meneuse.cli.scene.files import save
from meneuse.cli.scene.reports import Passed, passed, show_passed
from meneuse.cli.scene.views import turn_text
from meneuse.rules.scene import Report, Scene, next_turn
from meneuse.rules.scene.store.file import Saved


def _next(call: Call) -> Answer[Passed]:
    report = Report()

    def make(scene: Scene) -> Scene:
        nonlocal report
        scene, report = next_turn(scene, tables=call.tables)
        return scene

    saving = save(call, make)
    return passed(call, saving, report)


def show(page: Page, result: Passed, saved: Saved) -> None:
    page.verdict(turn_text(saved.scene, page.tables))
    show_passed(page, result, saved)


COMMAND = Command(
    _next,
    show,
    summary=N_("Go to the next turn."),
    details=[
        N_(
            "Turns go by initiative or strike rank, and skip the dead alone. It tells what ended, "
            "what fell due, and which roll is owed."
        )
    ],
    value=N_("the name of whose turn it is."),
    examples=["scene next"],
    writes=True,
    uses_scene=True,
)
