from collections.abc import Sequence

from meneuse.cli.declare import Command, Several, argument, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.output import N_, Page, Words, _, capital, damage_text, headed
from meneuse.cli.reading.dice import Notation
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.dice import Expression
from meneuse.rules.pathfinder.bleed import Bleeding, bleed
from meneuse.tables import Tables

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


_SIGNS = ("+", "-", "−", "–")


class _Bleed(Notation):
    def span(self, words: Sequence[str], tables: Tables) -> int:
        """`1d4 +1` and `1d4 + 1` are one bleed."""
        count = 1
        while count < len(words) and (words[count].startswith(_SIGNS) or words[count - 1].endswith(_SIGNS)):
            count += 1
        return count


_COMMAND = Command(
    bleed,
    show,
    title=N_("Bleeding"),
    summary=N_("Roll one round of bleeding, or try to stop it."),
    details=[
        N_(
            "Give the bleeds of one kind: each is rolled, and only the worst applies. Another kind, such as "
            "a bleed on an ability score, applies as well and takes its own line. On one score, drain "
            "outranks damage."
        ),
        N_("With --heal, a DC 15 Heal check comes first, before the round begins: a success prevents the damage."),
    ],
    value=N_("the damage."),
    examples=["pf bleed 1d4", "pf bleed 2 1d6", "pf bleed 1d6 --heal 4 -d 9,3"],
    parameters=[
        argument(
            N_("DICE"), N_("The damage of each bleed: 2, 1d4."), Several(_Bleed()), name="bleeds", who=known.BLEEDS
        ),
        option("--heal --secours", N_("The Heal bonus of someone who tries to stop it."), metavar=N_("BONUS")),
    ],
    refuses=known.suffered("bleed"),
    words=WORDS,
    odds=["stopped"],
    headings=["Saignement"],
    keywords="blood sang hémorragie saigner heal premiers secours first aid",
    tables=["condition"],
)
COMMAND = with_total(_COMMAND, "heal")
