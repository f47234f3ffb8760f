from meneuse.cli.declare import Command
from meneuse.cli.games.runequest import known, options
from meneuse.cli.games.runequest.views.blows import BLOW_ERRORS
from meneuse.cli.games.runequest.views.rolls import FAILED_ROLL, LEVELS, LEVELS_RULING, fumble_line
from meneuse.cli.output import N_, Page, Words, _, capital
from meneuse.rules.runequest.check import CheckTable
from meneuse.rules.runequest.kill import Kill, kill, last_failure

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


COMMAND = Command(
    kill,
    show,
    title=N_("Helpless victims"),
    summary=N_("Finish off someone wholly helpless."),
    details=[
        N_(
            "Any weapon kills, unless the d100 shows 96–00. The skill only tells a failure from a fumble. "
            "For a target that is merely defenceless, use mj rq attack --target-helpless."
        )
    ],
    value=N_("killed, failure or fumble."),
    examples=["rq kill 50", "rq kill 50 -d 98"],
    parameters=[options.SKILL],
    targets=True,
    from_scene=known.fighters,
    acts=True,
    words=WORDS,
    fails=FAILED_ROLL,
    errors=BLOW_ERRORS,
    rulings=[LEVELS_RULING],
    headings=["Adversaire Impuissant"],
    keywords="coup de grâce tuer execute exécuter",
    tables=["check"],
)
