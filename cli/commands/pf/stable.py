from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import N_, ROUNDS, Call, Command, Failing, Page, Plan, Roles, Tone, _, flag, option, shows
from meneuse.cli.views.pathfinder import STABLE_DC_RULING
from meneuse.cli.views.pathfinder_rolls import show_steps
from meneuse.cli.views.pathfinder_wounds import (
    ERRORS,
    WORDS,
    Constitution,
    HitPoints,
    at_hp,
    show_constitution,
    show_next,
)
from meneuse.rules.pathfinder._wounded import hopeless
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.pathfinder.stable import Stable, Steadied, stable

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage


def _record(stage: "Stage", result: Stable) -> None:
    stage.subject.sink_to(
        result.hp, "awake" if result.outcome == "disabled" else "tended" if result.tended else "stable"
    )


@Command(
    system="pathfinder",
    title=N_("Waking once stable"),
    summary=N_("Roll each hour for a stable creature, until it wakes or dies."),
    details=[
        N_(
            "Each hour: d20 + its Constitution modifier + its negative hit points, against DC 10, and a "
            "natural 20 is no sure success. Tended, it wakes on a success and loses nothing on a failure. "
            "Untended, a failure costs 1 hp, and after a success it counts as tended. Healing is not counted."
        )
    ],
    value=N_("disabled (awake), dead, or stable (still unconscious)."),
    examples=[
        "pf stable --hp -4 --con 14 --tended",
        "pf stable --hp -4 --con 14 --hours 2 -d 5,15",
        "pf stable --hp -6 --con 12 --odds",
    ],
    fails=Failing(("stable", "dead")),
    words={
        "disabled": N_("disabled"),
        "stable": N_("stable"),
        "dead": N_("dead"),
        **WORDS,
        "hour": N_("hour"),
    },
    odds=["hp"],
    errors=ERRORS,
    rulings=[STABLE_DC_RULING],
    headings=["Stable"],
    keywords="wake réveil conscience unconscious inconscient tended secouru stabilisé",
    tables=[ConditionTable],
    roles=Roles(who={"hp": "hp:stable", "con": "con", "tended": "recovery:tended"}, record=_record),
)
def run(
    call: Call,
    hp: HitPoints,
    con: Constitution,
    tended: Annotated[bool, flag("--tended --secouru", N_("Someone stabilized it, by Heal or by a spell."))] = False,
    hours: Annotated[int | None, option("--hours --heures", ROUNDS, N_("Stop after so many hours."))] = None,
) -> Plan[Stable]:
    def show(page: Page, result: Stable) -> None:
        tones: dict[str, Tone] = {"disabled": "good", "stable": "neutral", "dead": "bad"}
        page.verdict(at_hp(page.word(result.outcome), result.hp), tones[result.outcome])
        show_constitution(page, con)
        show_steps(page, call.tables)
        if result.outcome == "disabled":
            page.say(
                _(
                    "It wakes, with one standard or move action a round; any effort leaves it dying again. If tended "
                    "it heals normally, and alone it must roll after a rest."
                )
            )
            show_next(page, "disabled", result.hp, con)
        elif result.outcome == "stable" and result.tended and hopeless(result.hp, con, call.tables):
            page.say(_("It loses no more hit points, but even a 20 cannot wake it until it regains some."))
        elif result.outcome == "stable":
            if result.tended:
                page.say(_("Still unconscious, it loses no more hit points."))
            else:
                page.say(_("Still unconscious, it may lose more hit points unless someone helps."))
            show_next(page, "stable", result.hp, con, *["--tended"] * result.tended, f"--hours {hours}")

    return Plan(lambda dice: stable(dice, hp, con, tended=tended, hours=hours, tables=call.tables), show)


@shows(Steadied)
def _show_steadied(page: Page, fact: Steadied) -> None:
    page.extend(_("as if tended"), " → ")
