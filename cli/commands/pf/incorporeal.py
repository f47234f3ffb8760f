from typing import Annotated

from meneuse.cli.kit import COUNT, N_, Answer, Call, Command, Page, Roles, _, argument, option
from meneuse.cli.views.pathfinder_incorporeal import HALF_RULING, SOURCE, show_harm
from meneuse.cli.views.pathfinder_rolls import damage_text
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.pathfinder.incorporeal import Harm, Source, incorporeal


@Command(
    system="pathfinder",
    title=N_("Incorporeal creatures"),
    summary=N_("Work out the damage that an incorporeal creature takes."),
    details=[
        N_(
            "A mundane attack does nothing. Magic weapons, spells, spell-like and supernatural effects deal "
            "half. Force effects deal it all, as does whatever is itself incorporeal: give force for those "
            "too."
        )
    ],
    value=N_("the damage."),
    examples=["pf incorporeal 9 --source magic", "pf incorporeal 12 --source force"],
    rulings=[HALF_RULING],
    headings=["Intangible"],
    keywords="ghost fantôme spectre shadow ombre force",
    tables=[ConditionTable],
    roles=Roles(record=lambda stage, result: stage.subject.hurt(result.damage)),
)
def run(
    call: Call,
    damage: Annotated[int, argument(N_("DAMAGE"), COUNT, N_("The damage as it was rolled."))],
    source: Annotated[Source, option("--source", SOURCE, N_("What deals it."), N_("SOURCE"))],
) -> Answer[Harm]:
    def show(page: Page, harm: Harm) -> None:
        page.verdict(damage_text(harm.damage) if harm.percent else _("Immune: no damage"))
        show_harm(page, harm)

    return Answer(incorporeal(damage, source, tables=call.tables), show)
