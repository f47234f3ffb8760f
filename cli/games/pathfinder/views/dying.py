from meneuse.cli.games.pathfinder.views.rolls import show_steps
from meneuse.cli.games.pathfinder.views.wounds import WOUND_WORDS, at_hp, show_constitution, show_next
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.pathfinder.dying import Dying

WORDS: Words = {"stable": N_("stable"), "dying": N_("dying"), "dead": N_("dead"), **WOUND_WORDS}


def show(page: Page, result: Dying, con: int, con_loss: int, rounds: int | None, bleeding: bool) -> None:
    page.verdict(at_hp(page.word(result.outcome), result.hp), "good" if result.outcome == "stable" else "bad")
    show_constitution(page, con, con_loss)
    show_steps(page)
    if bleeding:
        page.say(_("While it bleeds, each check fails without a roll. For the bleed's own damage: mj pf bleed."))
    if result.outcome == "stable":
        page.say(_("It stays unconscious, and rolls again each hour. Without help, it may still lose hit points."))
        show_next(page, "stable", result.hp, con)
    elif result.outcome == "dying":
        page.say(_("It rolls again on its next turn, unless a Heal check or a healing spell stabilizes it."))
        show_next(page, "dying", result.hp, con, *["--bleeding"] * bleeding, f"--rounds {rounds}")
