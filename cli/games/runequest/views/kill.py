from meneuse.cli.games.runequest.views.blows import fumble_line
from meneuse.cli.games.runequest.views.rolls import LEVELS
from meneuse.cli.output import N_, Page, Words, _, capital
from meneuse.rules.runequest.check import CheckTable
from meneuse.rules.runequest.kill import Kill, last_failure

WORDS: Words = {"killed": N_("victim killed"), **LEVELS, "attack": N_("attack")}


def show(page: Page, result: Kill, skill: int) -> None:
    table = page.tables[CheckTable]
    page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "killed" else "bad")
    page.steps()
    page.extend(_("kills up to {face}", face=table.always_fails - 1))
    fumble = max(table.always_fails, last_failure(skill, table) + 1)
    if fumble <= 100:
        page.extend(_("fumbles from {face}", face=fumble))
    if result.outcome != "killed":
        page.say(_("The victim lives."), fumble_line() if result.outcome == "fumble" else "")
