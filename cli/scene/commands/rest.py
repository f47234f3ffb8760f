from itertools import groupby

from msgspec.structs import asdict

from meneuse.cli.declare import N_, Answer, Call, Command, _, argument
from meneuse.cli.output import Page, duration
from meneuse.cli.scene.files import Source, save
from meneuse.cli.scene.kinds import ROLLABLE_TIME, RolledTime, rolled_time
from meneuse.cli.scene.reports import Passed, passed, show_events
from meneuse.cli.scene.views import WORDS, show_changes
from meneuse.rules.duration import Duration
from meneuse.rules.scene import Report, Scene, rest
from meneuse.rules.scene.clock import Unrested
from meneuse.rules.scene.store.file import Saved

_REASONS = {
    "dying": N_("{names}: no healing for the dying."),
    "lacks": N_("{names}: no healing without “{key}”."),
    "no-rule": N_("{names}: this game has no rule for natural healing."),
}


class Rested(Passed, frozen=True):
    unhealed: tuple[Unrested, ...]


def _rest(dice: Source, call: Call, time: Duration | RolledTime) -> Answer[Rested]:
    rested, report = Duration(), Report()

    def make(scene: Scene) -> Scene:
        nonlocal rested, report
        rested = rolled_time(dice, time)
        scene, report = rest(scene, rested, tables=call.tables)
        return scene

    saving = save(call, make, dice)
    answer = passed(call, saving, report)
    result = Rested(**asdict(answer.result), unhealed=report.unhealed)
    return Answer(result, answer.record, answer.seed, answer.context).telling(rested=rested)


def show(page: Page, result: Rested, saved: Saved, rested: Duration) -> None:
    page.verdict(_("Rest: {time}", time=duration(rested)))
    page.steps()
    healing = [one for one in result.changes if one.name and one.field not in ("conditions", "effects")]
    show_changes(page, healing)
    page.say("" if healing else _("Nobody has healed."))
    named = sorted((one for one in result.unhealed if one.why != "dead"), key=lambda one: (one.why, one.key or ""))
    for (why, key), alike in groupby(named, lambda one: (one.why, one.key)):
        page.say(_(_REASONS[why], names=", ".join(one.name for one in alike), key=key))
    show_events(page, result, saved)


COMMAND = Command(
    _rest,
    show,
    summary=N_("Let time pass, with natural healing."),
    details=[
        N_(
            "In the d20 games, a night of 8 h heals a hit point for each hit die, and a whole day twice that; as "
            "much nonlethal damage heals each hour. In RuneQuest, a week heals each location by the healing rate."
        ),
        N_(
            "A night also heals a point of each ability's damage, and a day two; in Pathfinder, not while its cause "
            "lasts."
        ),
    ],
    value=N_("the name of whose turn it is, or null."),
    examples=["scene rest 8h", "scene rest 2w"],
    parameters=[argument(N_("DURATION"), N_("How long: 8h, 3d, 2w."), ROLLABLE_TIME, name="time")],
    words=WORDS,
    writes=True,
    uses_scene=True,
)
