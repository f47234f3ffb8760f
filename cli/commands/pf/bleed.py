from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import BONUS, N_, Call, Command, Page, Plan, Roles, Several, _, argument, capital, option
from meneuse.cli.reading.kinds import Notation
from meneuse.cli.views.pathfinder_rolls import damage_text, show_steps
from meneuse.rules.dice import Expression
from meneuse.rules.pathfinder.bleed import Bleeding, bleed
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.tables import Tables

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage

_SIGNS = ("+", "-", "−", "–")


class _Bleed(Notation):
    def span(self, words: Sequence[str], tables: Tables) -> int:
        """`1d4 +1` and `1d4 + 1` are one bleed."""
        count = 1
        while count < len(words) and (words[count].startswith(_SIGNS) or words[count - 1].endswith(_SIGNS)):
            count += 1
        return count


def _record(stage: "Stage", result: Bleeding) -> None:
    stage.subject.hurt(result.damage)
    stage.subject.clear("bleed", when=result.stopped)


@Command(
    system="pathfinder",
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
    words={"bleeding": N_("bleed"), "heal": N_("Heal check"), "stopped": N_("bleeding stopped")},
    odds=["stopped"],
    headings=["Saignement"],
    keywords="blood sang hémorragie saigner heal premiers secours first aid",
    tables=[ConditionTable],
    roles=Roles(who={"bleeds": "bleeds"}, record=_record),
)
def run(
    call: Call,
    bleeds: Annotated[
        Sequence[Expression], argument(N_("DICE"), Several(_Bleed()), N_("The damage of each bleed: 2, 1d4."))
    ],
    heal: Annotated[
        int | None,
        option("--heal --secours", BONUS, N_("The Heal bonus of someone who tries to stop it."), N_("BONUS")),
    ] = None,
) -> Plan[Bleeding]:
    dc = call.tables[ConditionTable].figures.bleed_heal_dc

    def show(page: Page, result: Bleeding) -> None:
        show_steps(page, call.tables)
        if result.stopped:
            page.verdict(capital(page.word("stopped")), "good")
            page.say(_("No damage, now or in later rounds."))
            return
        page.verdict(_("{name}: {text}", name=_("Bleeding"), text=damage_text(result.damage)), "bad")
        page.say(
            _("Only the worst of one kind applies.") if len(bleeds) > 1 else "",
            _("It bleeds again as each round begins, until a DC {dc} Heal check or any healing spell.", dc=dc),
        )

    return Plan(lambda dice: bleed(dice, bleeds, heal=heal, tables=call.tables), show)
