from meneuse.cli.kit import N_, Answer, Call, Command
from meneuse.cli.scene.files import Changed
from meneuse.cli.scene.reversing import reverse


@Command(
    summary=N_("Take back the last change."),
    details=[N_("It reaches back to the start, and leaves what you have edited by hand elsewhere in the file.")],
    value=N_("the names of those concerned."),
    examples=["scene undo"],
    writes=True,
    uses_scene=True,
)
def run(call: Call) -> Answer[Changed]:
    return reverse(call, "undo")
