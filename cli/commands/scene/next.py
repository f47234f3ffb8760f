from meneuse.cli.kit import N_, Answer, Call, Command, _
from meneuse.cli.scene.reports import Passed, pass_time
from meneuse.rules.scene import next_turn


@Command(
    summary=N_("Go to the next turn."),
    details=[
        N_(
            "Turns go by initiative, with ties in the order added, and skip the dead. It tells what ended, "
            "what fell due, and which roll is owed."
        )
    ],
    value=N_("the name of whose turn it is."),
    examples=["scene next"],
    writes=True,
    uses_scene=True,
)
def run(call: Call) -> Answer[Passed]:
    return pass_time(
        call,
        lambda scene, dice: next_turn(scene, tables=call.tables),
        lambda passed: _("Round {round}: {name}", round=passed.round, name=passed.turn),
    )
