from meneuse.cli.kit import N_, Call, Command, Page, Plan, Roles, _, capital
from meneuse.cli.views.runequest import FAILED_ROLL, LEVELS, LEVELS_RULING
from meneuse.cli.views.runequest_blow import fumble_line
from meneuse.cli.views.runequest_options import Skill
from meneuse.rules.runequest.check import CheckTable
from meneuse.rules.runequest.kill import Kill, kill, last_failure


@Command(
    system="runequest",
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
    fails=FAILED_ROLL,
    words={"killed": N_("victim killed"), **LEVELS, "attack": N_("attack")},
    rulings=[LEVELS_RULING],
    headings=["Adversaire Impuissant"],
    keywords="coup de grâce tuer execute exécuter",
    tables=[CheckTable],
    roles=Roles(on={}, record=lambda stage, result: stage.subject.become("dead", when=result.outcome == "killed")),
)
def run(call: Call, skill: Skill) -> Plan[Kill]:
    table = call.tables[CheckTable]

    def show(page: Page, result: Kill) -> None:
        page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "killed" else "bad")
        page.steps()
        page.extend(_("kills up to {face}", face=table.always_fails - 1))
        fumble = max(table.always_fails, last_failure(skill, table) + 1)
        if fumble <= 100:
            page.extend(_("fumbles from {face}", face=fumble))
        if result.outcome != "killed":
            page.say(_("The victim lives."), fumble_line() if result.outcome == "fumble" else "")

    return Plan(lambda dice: kill(dice, skill, tables=call.tables), show)
