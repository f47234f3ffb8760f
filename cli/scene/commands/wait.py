from meneuse.cli.declare import N_, Answer, Call, Command, _, argument
from meneuse.cli.output import Page, duration
from meneuse.cli.scene.files import Source, save
from meneuse.cli.scene.kinds import ROLLABLE_TIME, RolledTime, rolled_time
from meneuse.cli.scene.reports import Passed, passed, show_passed
from meneuse.cli.scene.views import WORDS, is_fight, time_text
from meneuse.rules.duration import Duration
from meneuse.rules.scene import Report, Scene, wait
from meneuse.rules.scene.store.file import Saved


def _wait(dice: Source, call: Call, time: Duration | RolledTime) -> Answer[Passed]:
    waited, report = Duration(), Report()

    def make(scene: Scene) -> Scene:
        nonlocal waited, report
        waited = rolled_time(dice, time)
        scene, report = wait(scene, waited, tables=call.tables)
        return scene

    saving = save(call, make, dice)
    return passed(call, saving, report).telling(waited=waited)


def show(page: Page, result: Passed, saved: Saved, waited: Duration) -> None:
    later = _("{time} later", time=duration(waited))
    if is_fight(saved.scene):
        later = _("{later}: round {round}", later=later, round=result.round)
    elif (whole := time_text(result.seconds, saved.scene, page.tables)) != duration(waited):
        later = _("{later}: {time} in all", later=later, time=whole)
    page.verdict(later)
    show_passed(page, result, saved)


COMMAND = Command(
    _wait,
    show,
    summary=N_("Let time pass."),
    details=[
        N_("It stays the same one's turn. It tells what ended, what fell due, and the rolls owed for all that time.")
    ],
    value=N_("the name of whose turn it is, or null."),
    examples=["scene wait 3r", "scene wait 2h"],
    parameters=[argument(N_("DURATION"), N_("How long: 3r, 10min, 2h, 3d, 1d4r."), ROLLABLE_TIME, name="time")],
    words=WORDS,
    writes=True,
    uses_scene=True,
)
