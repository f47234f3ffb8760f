from collections.abc import Sequence
from typing import Annotated

from meneuse.cli.kit import COUNT, MODIFIERS, N_, Call, Command, Page, Plan, Roles, Ruling, argument
from meneuse.cli.views.runequest import FAILED_ROLL, WORDS, level_verdict
from meneuse.rules.runequest.resist import Resistance, ResistTable, resist


@Command(
    system="runequest",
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
    fails=FAILED_ROLL,
    words={**WORDS, "active": N_("active"), "passive": N_("passive")},
    rulings=[
        Ruling(
            "filled",
            N_("The chance is 50 + 5 × (active − passive)."),
            N_("The text refers to the resistance table without printing it."),
        )
    ],
    keywords="resistance résistance characteristic caractéristique",
    tables=[ResistTable],
    roles=Roles(on={"passive": ""}),
)
def run(
    call: Call,
    active: Annotated[int, argument(N_("ACTIVE"), COUNT, N_("The value that acts: 14, or 12+13."))],
    passive: Annotated[int, argument(N_("PASSIVE"), COUNT, N_("The value that resists."))],
    modifiers: Annotated[
        Sequence[int], argument(N_("MODIFIER"), MODIFIERS, N_("Bonuses and penalties, each with its sign."))
    ] = (),
) -> Plan[Resistance]:
    return Plan(lambda dice: resist(dice, active, passive, sum(modifiers), tables=call.tables), show)


def show(page: Page, result: Resistance) -> None:
    level_verdict(page, result.level)
    page.steps()
