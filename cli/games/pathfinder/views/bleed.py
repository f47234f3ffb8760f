from collections.abc import Sequence

from meneuse.cli.games.pathfinder.views.rolls import show_steps
from meneuse.cli.output import N_, Page, Words, _, capital, damage_text, headed
from meneuse.rules.dice import Expression
from meneuse.rules.pathfinder.bleed import Bleeding
from meneuse.rules.pathfinder.condition import ConditionTable

WORDS: Words = {"bleeding": N_("bleed"), "heal": N_("Heal check"), "stopped": N_("bleeding stopped")}


def show(page: Page, result: Bleeding, bleeds: Sequence[Expression]) -> None:
    dc = page.tables[ConditionTable].figures.bleed_heal_dc
    show_steps(page)
    if result.stopped:
        page.verdict(capital(page.word("stopped")), "good")
        page.say(_("No damage, now or in later rounds."))
        return
    page.verdict(headed(_("Bleeding"), damage_text(result.damage)), "bad")
    page.say(
        _("Only the worst of one kind applies.") if len(bleeds) > 1 else "",
        _("It bleeds again as each round begins, until a DC {dc} Heal check or any healing spell.", dc=dc),
    )
