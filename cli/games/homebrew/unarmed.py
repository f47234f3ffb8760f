from meneuse.cli.declare import Command, Failing, argument, option
from meneuse.cli.games.homebrew import options
from meneuse.cli.games.homebrew.words import ROLL_WORDS, TEST_RULING
from meneuse.cli.output import N_, Page, Words, _, capital
from meneuse.rules.homebrew.unarmed import Unarmed, unarmed

WORDS: Words = {
    **ROLL_WORDS,
    "unhurt": N_("unhurt"),
    "hurt": N_("hurt"),
    "constitution": N_("Constitution"),
    "gauntlet": N_("gauntlet"),
}


def show(page: Page, result: Unarmed, armor: int) -> None:
    page.verdict(capital(page.word(result.outcome)), "good" if result.outcome == "unhurt" else "bad")
    page.steps()
    if not armor:
        page.say(_("No test is called for against a target without armour: ignore this roll."))
    elif result.outcome == "hurt":
        page.say(_("The striker takes damage; the text leaves how much to the GM."))
    page.assume(TEST_RULING)


COMMAND = Command(
    unarmed,
    show,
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
    parameters=[
        argument(N_("SCORE"), N_("The striker's score for a Constitution test.")),
        option("--armor --armure", N_("What the target's armour takes off damage."), on=options.TARGET_ARMOR),
        option("--gauntlet --gantelet", N_("The protection of the part that strikes.")),
    ],
    acts=True,
    words=WORDS,
    fails=Failing(("hurt",)),
    rulings=[TEST_RULING],
    headings=["Une attaque à mains nues"],
    keywords="fist poing punch gauntlet gantelet",
    tables=["unarmed", "resolution"],
)
