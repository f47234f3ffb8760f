from typing import Annotated

from meneuse.cli.kit import BONUS, N_, Call, Command, Failing, Page, Plan, Roles, _, flag, option, percent
from meneuse.cli.views.dnd35 import distance, own_ac
from meneuse.cli.views.dnd35_contest import (
    IMPROVED_RULING,
    STABLE_RULING,
    TIE_RULING,
    WORDS,
    Improved,
    OwnSize,
    Stable,
    StrengthBonus,
    VsSize,
    opportunity,
    show_too_large,
)
from meneuse.rules.dnd35.attack import AttackTable
from meneuse.rules.dnd35.bull_rush import BullRush, BullRushTable, bull_rush
from meneuse.rules.dnd35.contest import ContestTable
from meneuse.rules.dnd35.grid import GridTable


@Command(
    system="dnd35",
    title=N_("Bull rush"),
    summary=N_("Drive an opponent back."),
    details=[
        N_(
            "A standard action, or the end of a charge, against a target at most one size larger. Strength "
            "is opposed, at 4 for each size from Medium. The loser goes back 1.5 m; an attacker who follows "
            "pushes 1.5 m more for each 5 points of margin. Dice: the attacker's d20, then the defender's."
        ),
        N_(
            "Entering the target's square provokes an attack of opportunity, unless with Improved Bull Rush, "
            "and so may following. A bystander's has a 25% chance to strike the defender instead."
        ),
    ],
    value=N_("pushed, repelled (the attacker goes back) or impossible."),
    examples=[
        "dnd bull-rush 3 --vs 1",
        "dnd bull-rush 3 --vs 1 --size large -d 12,8",
        "dnd bull-rush 4 --vs 2 --charge --stable --odds",
    ],
    fails=Failing(("repelled", "impossible")),
    words={
        "pushed": N_("pushed back"),
        "repelled": N_("attacker repelled"),
        **WORDS,
        "squares": N_("squares pushed, at most"),
    },
    odds=["squares"],
    rulings=[TIE_RULING, IMPROVED_RULING, STABLE_RULING],
    headings=["Bousculade"],
    keywords="push shove pousser repousser bousculer",
    tables=[BullRushTable, ContestTable, AttackTable, GridTable],
    roles=Roles(who={"bonus": "modifier:str"}, on={"vs": "modifier:str"}),
)
def run(
    call: Call,
    bonus: StrengthBonus,
    vs: Annotated[int, option("--vs --contre", BONUS, N_("The defender's Strength modifier."), N_("BONUS"))],
    size: OwnSize = "medium",
    vs_size: VsSize = "medium",
    improved: Improved = False,
    stable: Stable = False,
    charge: Annotated[bool, flag("--charge", N_("At the end of a charge: +2 to the check, -2 to AC."))] = False,
) -> Plan[BullRush]:
    tables = call.tables
    table = tables[BullRushTable]

    def show(page: Page, result: BullRush) -> None:
        if result.outcome == "impossible":
            show_too_large(page, size, vs_size, tables)
            return
        page.steps()
        far, may_follow = distance(result.squares, tables), result.squares > table.squares
        if result.outcome == "repelled":
            page.verdict(_("Attacker driven back {distance}", distance=distance(result.recoil, tables)), "bad")
        else:
            verdict = _("Pushed back up to {distance}") if may_follow else _("Pushed back {distance}")
            page.verdict(verdict.format(distance=far), "good")
        if may_follow:
            page.say(
                _(
                    "Past {distance} the attacker must follow, and both may provoke attacks of opportunity.",
                    distance=distance(table.squares, tables),
                )
            )
        if result.provokes:
            page.say(opportunity(provokes=True))
        else:
            page.say(_("Entering the defender's square provokes no attack of opportunity."))
        if result.provokes or may_follow:
            page.say(
                _(
                    "A bystander's attack of opportunity has a {chance} chance to strike the defender instead.",
                    chance=percent(table.stray_percent),
                )
            )
        page.say(own_ac(result.ac_change))

    return Plan(
        lambda dice: bull_rush(
            dice, bonus, vs, size=size, vs_size=vs_size, improved=improved, stable=stable, charge=charge, tables=tables
        ),
        show,
    )
