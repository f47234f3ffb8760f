from meneuse.cli.games.pathfinder.views.rolls import show_steps
from meneuse.cli.games.pathfinder.views.wounds import WOUND_WORDS, at_hp, show_constitution, show_next
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.pathfinder.disabled import Rest

WORDS: Words = {"recovering": N_("recovering"), "worse": N_("worse"), "dead": N_("dead"), **WOUND_WORDS}


def show(page: Page, rest: Rest, hp: int, con: int, con_loss: int) -> None:
    hours = page.tables[ConditionTable].figures.disabled_rest_hours
    page.verdict(at_hp(page.word(rest.outcome), rest.hp), "good" if rest.outcome == "recovering" else "bad")
    if hp == 0:
        page.say(_("At 0 hp it heals normally, with no check."))
        return
    show_constitution(page, con, con_loss)
    show_steps(page)
    if rest.outcome == "recovering":
        page.say(
            _(
                "It now heals normally, and no longer loses hit points by itself. It stays disabled until it is "
                "above 0 hp."
            )
        )
    elif rest.outcome == "worse":
        page.say(
            _(
                "It stays awake, and rolls again after {hours} h of rest. If someone tends it, it heals with no roll.",
                hours=hours,
            )
        )
        show_next(page, "disabled", rest.hp, con)
