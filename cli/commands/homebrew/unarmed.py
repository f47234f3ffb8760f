from typing import Annotated

from meneuse.cli.kit import BONUS, COUNT, N_, Call, Command, Failing, Page, Plan, Roles, _, argument, capital, option
from meneuse.cli.views.homebrew_resolution import TEST_RULING, WORDS
from meneuse.rules.homebrew.resolution import ResolutionTable
from meneuse.rules.homebrew.unarmed import Unarmed, UnarmedTable, unarmed


@Command(
    system="homebrew",
    title=N_("Bare hands against armour"),
    summary=N_("See whether punching armour hurts."),
    details=[
        N_(
            "A bare blow that lands on armour calls for a Constitution test, at 16 plus the target's "
            "protection. Armour on the part that strikes adds twice its own protection to the roll."
        )
    ],
    value=N_("unhurt or hurt."),
    examples=["homebrew unarmed 8 --armor 3", "homebrew unarmed 8 --armor 3 --gauntlet 2 -d 7,1"],
    fails=Failing(("hurt",)),
    words={
        **WORDS,
        "unhurt": N_("unhurt"),
        "hurt": N_("hurt"),
        "constitution": N_("Constitution"),
        "gauntlet": N_("gauntlet"),
    },
    rulings=[TEST_RULING],
    headings=["Une attaque à mains nues"],
    keywords="fist poing punch gauntlet gantelet",
    tables=[UnarmedTable, ResolutionTable],
    roles=Roles(on={"armor": "armor"}),
)
def run(
    call: Call,
    score: Annotated[int, argument(N_("SCORE"), BONUS, N_("The striker's score for a Constitution test."))],
    armor: Annotated[int, option("--armor --armure", COUNT, N_("What the target's armour takes off damage."))],
    gauntlet: Annotated[
        int, option("--gauntlet --gantelet", COUNT, N_("The protection of the part that strikes."))
    ] = 0,
) -> Plan[Unarmed]:
    def show(page: Page, result: Unarmed) -> None:
        page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "unhurt" else "bad")
        page.steps()
        if not armor:
            page.say(_("No test is called for against a target without armour: ignore this roll."))
        elif result.outcome == "hurt":
            page.say(_("The striker takes damage; the text leaves how much to the GM."))
        page.assume(TEST_RULING)

    return Plan(lambda dice: unarmed(dice, score, armor, gauntlet=gauntlet, tables=call.tables), show)
