"""The homebrew's test, as its commands show it."""

from meneuse.cli.declare import assumed
from meneuse.cli.output import N_, Page, Words, _, _n, number, shows, sum_text
from meneuse.rules.homebrew.resolution import Tested

ROLL_WORDS: Words = {
    "die": "",
    "score": N_("score"),
    "total": N_("total"),
    "modifiers": N_("modifiers"),
    "reach": N_("reach"),
}
TEST_RULING = assumed(
    N_("Best of 2D10 + score against 16; a margin for each full 2 above."),
    N_("The text gives the roll for initiative alone, the difficulty for two tests, and no size for a margin."),
)


@shows(Tested)
def _show_test(page: Page, test: Tested) -> None:
    page.row(page.word("total"), sum_text(page, test.total.terms))
    outcome = _("failure")
    if test.margins is not None:
        outcome = _n("success, {n} margin", "success, {n} margins", test.margins)
    page.row(_("difficulty {difficulty}", difficulty=number(test.difficulty)), outcome)
