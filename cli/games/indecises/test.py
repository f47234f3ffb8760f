from meneuse.cli.declare import MODIFIERS, N_, Command
from meneuse.cli.games.indecises import options
from meneuse.cli.games.indecises.options import BELOW_TARGET, ROLL_WORDS, TARGET_RULING, show_total
from meneuse.cli.output import Page
from meneuse.rules.indecises.test import Test, test


def show(page: Page, result: Test, target: int | None) -> None:
    show_total(page, result.total, result.success, target)


COMMAND = Command(
    test,
    show,
    title=N_("The d100 test"),
    summary=N_("Roll a d100 with its modifiers."),
    details=[
        N_(
            "Two d10 give the tens and the units, and modifiers apply to the die. How well it goes depends "
            "on the difficulty, the characteristic and the skill, by thresholds that are lost."
        )
    ],
    value=N_("the modified d100."),
    examples=["indecises test +10", "indecises test +10 --target 65 -d 55"],
    parameters=[MODIFIERS, options.TARGET],
    checks=[options.check_target],
    words=ROLL_WORDS,
    fails=BELOW_TARGET,
    odds=["success"],
    rulings=[TARGET_RULING],
    headings=["Les règles Indécises"],
    keywords="percentile pourcentage",
)
