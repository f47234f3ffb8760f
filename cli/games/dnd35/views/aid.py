from meneuse.cli.games.dnd35.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _, signed
from meneuse.rules.dnd35.aid import Aid

WORDS: Words = {"helped": N_("ally helped"), "failed": N_("no help"), **ROLL_WORDS}


def show(page: Page, result: Aid) -> None:
    page.steps()
    if result.outcome == "helped":
        page.verdict(_("Helped: {bonus} to attack or to AC", bonus=signed(result.benefit)), "good")
        page.say(_("The helper chooses which. It counts only against the distracted foe."))
    else:
        page.verdict(_("Failed: the ally gains nothing"), "bad")
    page.say(_("It takes a standard action, within reach of a foe in melee with the ally."))
