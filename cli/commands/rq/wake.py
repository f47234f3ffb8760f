from typing import Annotated

from meneuse.cli.kit import N_, SCORE, Call, Command, Page, Plan, Roles, _, duration, option
from meneuse.cli.views.runequest import WORDS
from meneuse.rules.duration import Duration
from meneuse.rules.runequest.wake import WakeTable, Waking, wake


@Command(
    system="runequest",
    title=N_("Coming round"),
    summary=N_("Count the rounds until someone knocked out wakes."),
    details=[N_("CON×1 is rolled in the bookkeeping phase of each round after the blow, until it succeeds.")],
    value=N_("the rounds until the victim wakes."),
    examples=["rq wake --con 12", "rq wake --con 12 -d 50,13,12"],
    words=WORDS,
    keywords="awake réveiller consciousness conscience",
    tables=[WakeTable],
    roles=Roles(who={"con": "con"}, record=lambda stage, result: stage.subject.end_in("unconscious", result.rounds)),
)
def run(call: Call, con: Annotated[int, option("--con", SCORE, N_("The victim's CON."))]) -> Plan[Waking]:
    return Plan(lambda dice: wake(dice, con, tables=call.tables), show)


def show(page: Page, result: Waking) -> None:
    page.verdict(_("Awake after {time}", time=duration(Duration(rounds=result.rounds))))
    page.steps()
    page.say(_("Round 1 is the one after the blow. The victim wakes in the bookkeeping phase, still on the ground."))
