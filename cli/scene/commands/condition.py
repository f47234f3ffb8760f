from collections.abc import Sequence

from meneuse.cli.declare import N_, Answer, Call, Command, Refusal, _, argument, option
from meneuse.cli.games.borrowed import CONDITIONS
from meneuse.cli.output import Page, duration
from meneuse.cli.scene import options
from meneuse.cli.scene.files import Changed, Source, change
from meneuse.cli.scene.kinds import ROLLABLE_TIME, NamesBefore, RolledTime, rolled_time
from meneuse.cli.scene.views import WORDS, show_change, standing_text
from meneuse.rules import scene as scenes
from meneuse.rules.duration import Duration
from meneuse.rules.scene import Scene
from meneuse.rules.scene.store.file import Saved


def _afflict(
    dice: Source, call: Call, name: str, conditions: Sequence[str], lasts: Duration | RolledTime | None = None
) -> Answer[Changed]:
    if lasts == Duration():
        raise Refusal("bad-value", _("--lasts must be longer than 0."))
    lasted: Duration | None = None

    def make(scene: Scene) -> Scene:
        nonlocal lasted
        lasted = rolled_time(dice, lasts) if lasts else None
        return scenes.afflict(scene, name, conditions, lasts=lasted, tables=call.tables)

    answer = change(call, name, make, dice)
    return answer.telling(lasted=lasted)


def show(page: Page, result: Changed, saved: Saved, lasted: Duration | None) -> None:
    show_change(page, saved, standing_text(result.cast, page.tables))
    if lasted:
        page.row(_("lasts"), duration(lasted))


COMMAND = Command(
    _afflict,
    show,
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
    parameters=[
        argument(N_("NAME"), options.WHO, NamesBefore(CONDITIONS)),
        argument(N_("CONDITION"), N_("Conditions, in French or English."), CONDITIONS, name="conditions"),
        option("--lasts --duree", N_("How long: 3r, 10min, 1d4r. By default, until cleared."), ROLLABLE_TIME),
    ],
    words=WORDS,
    writes=True,
    uses_scene=True,
)
