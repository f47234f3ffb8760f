from meneuse.cli.declare import BY_NAME, MODIFIERS, Command, argument, filled
from meneuse.cli.games.runequest.views.rolls import FAILED_ROLL, ROLL_WORDS, level_verdict
from meneuse.cli.output import N_, Page, Words
from meneuse.rules.runequest.resist import Resistance, resist

WORDS: Words = {**ROLL_WORDS, "active": N_("active"), "passive": N_("passive")}


def show(page: Page, result: Resistance) -> None:
    level_verdict(page, result.level)
    page.steps()


COMMAND = Command(
    resist,
    show,
    title=N_("The resistance table"),
    summary=N_("Match one value against another."),
    details=[
        N_(
            "The active side has 50%, with 5% more or less for each point of difference. The roll is read like "
            "any check."
        )
    ],
    value=N_("critical, special, success, failure or fumble."),
    examples=["resist 14 12", "resist 12+13 14+9 -d 61", "resist 10 10 -20"],
    parameters=[
        argument(N_("ACTIVE"), N_("The value that acts: 14, or 12+13.")),
        argument(N_("PASSIVE"), N_("The value that resists."), on=BY_NAME),
        MODIFIERS,
    ],
    words=WORDS,
    fails=FAILED_ROLL,
    rulings=[
        filled(
            N_("The chance is 50 + 5 × (active − passive)."),
            N_("The text refers to the resistance table without printing it."),
        )
    ],
    keywords="resistance résistance characteristic caractéristique",
    tables=["resist"],
)
