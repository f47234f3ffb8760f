from meneuse.cli.games.dnd35.views.rolls import ROLL_WORDS
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.concentration import Concentration, ConcentrationTable

WORDS: Words = {
    "kept": N_("spell kept"),
    "lost": N_("spell lost"),
    **ROLL_WORDS,
    "dc": N_("DC"),
    "continuous": N_("continuous damage"),
    "level": N_("spell level"),
    "concentration": N_("Concentration"),
}


def show(page: Page, result: Concentration, continuous: int | None, defensive: bool) -> None:
    if result.outcome == "kept":
        page.verdict(_("The spell is kept"), "good")
    else:
        page.verdict(_("The spell is lost"), "bad")
    if continuous:
        table = page.tables[ConcentrationTable]
        page.row(page.word("continuous"), f"{continuous} / {table.continuous_divisor} → {table.share(continuous)}")
    page.steps()
    if defensive:
        page.say(_("The casting provokes no attack of opportunity."))
    elif continuous and result.outcome == "kept":
        page.say(_("Check again in each round of casting while the damage lasts."))
