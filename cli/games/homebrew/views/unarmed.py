from meneuse.cli.games.homebrew.views.rolls import ROLL_WORDS, TEST_RULING
from meneuse.cli.output import N_, Page, Words, _, capital
from meneuse.rules.homebrew.unarmed import Unarmed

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
