from collections.abc import Sequence
from typing import Annotated

from meneuse.cli.kit import N_, Answer, Call, Command, Page, Refusal, _, argument, duration, option
from meneuse.cli.scene import kinds
from meneuse.cli.scene.files import Changed, change
from meneuse.cli.scene.views import WORDS, standing_text
from meneuse.cli.views.pathfinder import CONDITIONS
from meneuse.rules import scene as scenes
from meneuse.rules.dice import Dice
from meneuse.rules.duration import Duration
from meneuse.rules.scene import Scene


@Command(
    summary=N_("Put conditions on someone."),
    details=[
        N_(
            "Each application has its own end, so shaken twice is frightened until the first one ends. An "
            "effect of N rounds ends just before the turn on which it began, N rounds later."
        )
    ],
    value=N_("the names of those concerned."),
    examples=[
        "scene condition troll stunned --lasts 1r",
        "scene condition gobelin shaken --lasts 1d4r",
        "scene condition troll bleed:1d4 prone",
    ],
    words=WORDS,
    writes=True,
    own_dice=True,
    uses_scene=True,
)
def run(
    call: Call,
    name: Annotated[str, argument(N_("NAME"), kinds.NamesBefore(CONDITIONS), kinds.WHO)],
    conditions: Annotated[
        Sequence[str], argument(N_("CONDITION"), CONDITIONS, N_("Conditions, in French or English."))
    ],
    lasts: Annotated[
        Duration | None,
        option("--lasts --duree", kinds.ROLLABLE_TIME, N_("How long: 3r, 10min, 1d4r. By default, until cleared.")),
    ] = None,
) -> Answer[Changed]:
    if lasts == Duration():
        raise Refusal("bad-value", _("--lasts must be longer than 0."))
    lasted = []

    def make(scene: Scene, dice: Dice) -> Scene:
        lasted.append(lasts and kinds.rolled_time(dice, lasts))
        return scenes.afflict(scene, name, conditions, lasts=lasted[0], tables=call.tables)

    def verdict(page: Page, result: Changed) -> None:
        page.verdict(standing_text(result.cast, call.tables))
        if lasted[0]:
            page.row(_("lasts"), duration(lasted[0]))

    return change(call, name, make, verdict)
