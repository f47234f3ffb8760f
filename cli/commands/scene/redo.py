from meneuse.cli.kit import N_, Answer, Call, Command
from meneuse.cli.scene.files import Changed
from meneuse.cli.scene.reversing import reverse


@Command(
    summary=N_("Make again what was just undone."),
    value=N_("the names of those concerned."),
    examples=["scene redo"],
    writes=True,
    uses_scene=True,
)
def run(call: Call) -> Answer[Changed]:
    return reverse(call, "redo")
