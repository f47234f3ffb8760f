from meneuse.cli.output import Page, _, duration
from meneuse.rules.duration import Duration
from meneuse.rules.runequest.wake import Waking


def show(page: Page, result: Waking) -> None:
    page.verdict(_("Awake after {time}", time=duration(Duration(rounds=result.rounds))))
    page.steps()
    page.say(_("Round 1 is the one after the blow. The victim wakes in the bookkeeping phase, still on the ground."))
