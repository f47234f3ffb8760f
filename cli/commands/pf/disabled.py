from meneuse.cli.kit import N_, Call, Command, Failing, Page, Plan, Roles, _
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
from meneuse.rules.pathfinder.disabled import Rest, disabled


@Command(
    system="pathfinder",
    title=N_("Recovering alone"),
    summary=N_("Rest a disabled creature that nobody tends."),
    details=[
        N_(
            "Below 0 hp, after 8 hours of rest: d20 + its Constitution modifier + its negative hit points, "
            "against DC 10. Success starts its natural healing, and failure costs 1 hp. Tended, or at 0 hp, "
            "it heals with no roll."
        )
    ],
    value=N_("recovering, worse or dead."),
    examples=["pf disabled --hp -4 --con 14", "pf disabled --hp -4 --con 14 -d 12"],
    fails=Failing(("worse", "dead")),
    words={"recovering": N_("recovering"), "worse": N_("worse"), "dead": N_("dead"), **WORDS},
    errors={**ERRORS, "not-disabled": N_("A disabled creature has 0 hp or less: --hp is too high.")},
    headings=["Hors de combat"],
    keywords="rest repos recovery récupération guérison healing alone seul",
    tables=[ConditionTable],
    roles=Roles(
        who={"hp": "hp:disabled", "con": "con"},
        record=lambda stage, result: stage.subject.sink_to(result.hp, "awake" if result.hp < 0 else None),
    ),
)
def run(call: Call, hp: HitPoints, con: Constitution) -> Plan[Rest]:
    hours = call.tables[ConditionTable].figures.disabled_rest_hours

    def show(page: Page, rest: Rest) -> None:
        page.verdict(at_hp(page.word(rest.outcome), rest.hp), "good" if rest.outcome == "recovering" else "bad")
        if hp == 0:
            page.say(_("At 0 hp it heals normally, with no check."))
            return
        show_constitution(page, con)
        show_steps(page, call.tables)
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
                    "It stays awake, and rolls again after {hours} h of rest. "
                    "If someone tends it, it heals with no roll.",
                    hours=hours,
                )
            )
            show_next(page, "disabled", rest.hp, con)

    return Plan(lambda dice: disabled(dice, hp, con, tables=call.tables), show)
