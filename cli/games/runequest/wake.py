from meneuse.cli.declare import N_, Command, option
from meneuse.cli.games.runequest import known
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.cli.output import Page, _, duration
from meneuse.rules.duration import Duration
from meneuse.rules.runequest.wake import Waking, wake


def show(page: Page, result: Waking) -> None:
    page.verdict(_("Awake after {time}", time=duration(Duration(rounds=result.rounds))))
    page.steps()
    page.say(_("Round 1 is the one after the blow. The victim wakes in the bookkeeping phase, still on the ground."))


COMMAND = Command(
    wake,
    show,
    title=N_("Coming round"),
    summary=N_("Count the rounds until someone knocked out wakes."),
    details=[N_("CON×1 is rolled in the bookkeeping phase of each round after the blow, until it succeeds.")],
    value=N_("the rounds until the victim wakes."),
    examples=["rq wake --con 12", "rq wake --con 12 -d 50,13,12"],
    parameters=[option("--con", N_("The victim's CON."), who=known.CON)],
    words=ROLL_WORDS,
    keywords="awake réveiller consciousness conscience",
    tables=["wake"],
)
