from typing import Annotated

from meneuse.cli.kit import N_, Answer, Call, Command, _, argument, duration
from meneuse.cli.scene.kinds import ROLLABLE_TIME, rolled_time
from meneuse.cli.scene.reports import Passed, pass_time
from meneuse.cli.scene.views import WORDS
from meneuse.rules.dice import Dice
from meneuse.rules.duration import Duration
from meneuse.rules.scene import Report, Scene, wait


@Command(
    summary=N_("Let time pass."),
    details=[
        N_("It stays the same one's turn. It tells what ended, what fell due, and the rolls owed for all that time.")
    ],
    value=N_("the name of whose turn it is, or null."),
    examples=["scene wait 3r", "scene wait 2h"],
    words=WORDS,
    writes=True,
    own_dice=True,
    uses_scene=True,
)
def run(
    call: Call,
    time: Annotated[Duration, argument(N_("DURATION"), ROLLABLE_TIME, N_("How long: 3r, 10min, 2h, 3d, 1d4r."))],
) -> Answer[Passed]:
    waited = []

    def make(scene: Scene, dice: Dice) -> tuple[Scene, Report]:
        waited.append(rolled_time(dice, time))
        return wait(scene, waited[0], tables=call.tables)

    def verdict(passed: Passed) -> str:
        later = _("{time} later", time=duration(waited[0]))
        return _("{later}: round {round}", later=later, round=passed.round) if passed.round else later

    return pass_time(call, make, verdict)
