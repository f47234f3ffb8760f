from typing import Annotated

from meneuse.cli.kit import N_, ROUNDS, Call, Command, Failing, Page, Plan, Roles, _, option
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
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.pathfinder.dying import Dying, dying


@Command(
    system="pathfinder",
    title=N_("Dying"),
    summary=N_("Roll for a dying creature until it is stable or dead."),
    details=[
        N_(
            "On each of its turns, from the round it fell: d20 + its Constitution modifier + its negative "
            "hit points, against DC 10. Success or a natural 20 makes it stable, and failure costs 1 hp."
        )
    ],
    value=N_("stable, dead, or dying (--rounds ran out)."),
    examples=[
        "pf dying --hp -3 --con 14",
        "pf dying --hp -3 --con 14 --rounds 1 -d 10",
        "pf dying --hp -8 --con 12 --odds",
    ],
    fails=Failing(("dying", "dead")),
    words={"stable": N_("stable"), "dying": N_("dying"), "dead": N_("dead"), **WORDS},
    odds=["hp"],
    errors=ERRORS,
    headings=["Mourant"],
    keywords="agonie agonisant stabilize stabiliser death mort negative hp pv négatifs",
    tables=[ConditionTable],
    roles=Roles(
        who={"hp": "hp:dying", "con": "con"},
        record=lambda stage, result: stage.subject.sink_to(result.hp, "stable" if result.outcome == "stable" else None),
    ),
)
def run(
    call: Call,
    hp: HitPoints,
    con: Constitution,
    rounds: Annotated[int | None, option("--rounds", ROUNDS, N_("Stop after so many rounds."))] = None,
) -> Plan[Dying]:
    def show(page: Page, result: Dying) -> None:
        page.verdict(at_hp(page.word(result.outcome), result.hp), "good" if result.outcome == "stable" else "bad")
        show_constitution(page, con)
        show_steps(page, call.tables)
        if result.outcome == "stable":
            page.say(_("It stays unconscious, and rolls again each hour. Without help, it may still lose hit points."))
            show_next(page, "stable", result.hp, con)
        elif result.outcome == "dying":
            page.say(_("It rolls again on its next turn, unless a Heal check or a healing spell stabilizes it."))
            show_next(page, "dying", result.hp, con, f"--rounds {rounds}")

    return Plan(lambda dice: dying(dice, hp, con, rounds=rounds, tables=call.tables), show)
