from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS, level_verdict
from meneuse.cli.output import N_, Page, Words
from meneuse.rules.runequest.resist import Resistance

WORDS: Words = {**ROLL_WORDS, "active": N_("active"), "passive": N_("passive")}


def show(page: Page, result: Resistance) -> None:
    level_verdict(page, result.level)
    page.steps()
