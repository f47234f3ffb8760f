from typing import Annotated

from meneuse.cli.kit import COUNT, N_, Answer, Call, Command, argument, flag
from meneuse.cli.scene import kinds
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Dice
from meneuse.rules.scene import Scene


@Command(
    summary=N_("Give an antidote."),
    details=[N_("It takes its POT off the latest poison of the last ten minutes, whether or not that has bitten yet.")],
    value=N_("the names of those concerned."),
    examples=["scene antidote éloïse 4", "scene antidote éloïse 5 --partial"],
    writes=True,
    uses_scene=True,
)
def run(
    call: Call,
    name: kinds.FirstNames,
    potency: Annotated[int, argument(N_("POT"), COUNT, N_("The antidote's potency."))],
    partial: Annotated[bool, flag("--partial", N_("The antidote only half works."))] = False,
) -> Answer[Changed]:
    def make(scene: Scene, dice: Dice) -> Scene:
        return scenes.antidote(scene, name, potency, partial=partial, tables=call.tables)

    return change(call, name, make, lambda page, result: page.verdict(standing_text(result.cast, call.tables), "good"))
