"""The modified d100, as every command of Les règles Indécises reads and shows it."""

from meneuse.cli.declare import Failing, assumed
from meneuse.cli.output import N_, Page, Words, _, number

ROLL_WORDS: Words = {
    "test": N_("test"),
    "total": N_("total"),
    "die": "",
    "modifiers": N_("modifiers"),
    "success": N_("success"),
}
BELOW_TARGET = Failing(test=lambda result: not result.success, text=N_("a total below --target"))
TARGET_RULING = assumed(
    N_("A test succeeds on its target or more."),
    N_("Bonuses add to the die, so high is good; the game's own thresholds are lost."),
)


def show_total(page: Page, total: int, success: bool | None, target: int | None) -> None:
    if target is None:
        page.verdict(number(total))
    elif success:
        page.verdict(_("Success: {total} against {target}", total=number(total), target=number(target)), "good")
    else:
        page.verdict(_("Failure: {total} against {target}", total=number(total), target=number(target)), "bad")
    page.steps()
    if target is None:
        page.note(_("High is good. The game's thresholds are lost: give one with --target."))
    else:
        page.assume(TARGET_RULING)
