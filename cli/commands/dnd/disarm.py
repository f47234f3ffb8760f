from typing import Annotated

from meneuse.cli.kit import BONUS, N_, Call, Command, Failing, Page, Plan, Roles, Ruling, _, option
from meneuse.cli.views.dnd35_contest import (
    IMPROVED_RULING,
    TIE_RULING,
    UNARMED_RULING,
    WORDS,
    AttackBonus,
    Counter,
    Improved,
    OwnSize,
    OwnWeapon,
    VsSize,
    VsWeapon,
    opportunity,
)
from meneuse.rules.dnd35.contest import ContestTable
from meneuse.rules.dnd35.disarm import Disarm, DisarmTable, disarm


@Command(
    system="dnd35",
    title=N_("Disarm"),
    summary=N_("Disarm an opponent, who may try the same."),
    details=[
        N_(
            "A standard action, in place of a melee attack. Attack rolls are opposed, at 4 for each size "
            "from Medium, +4 for a two-handed weapon and -4 for a light or ranged one. The weapon falls, or "
            "is taken by an unarmed attacker. A defender who wins may try in return, and provokes nothing."
        ),
        N_(
            "The attempt provokes an attack of opportunity, unless with Improved Disarm. Dice: the "
            "attacker's d20, then the defender's; the same order in a counter."
        ),
    ],
    value=N_("disarmed, held (both keep their weapons) or countered (the attacker is disarmed)."),
    examples=[
        "dnd disarm 5 --vs 4",
        "dnd disarm 5 --vs 5 --weapon two-handed --vs-weapon light -d 2,9",
        "dnd disarm 6 --vs 4 --counter --odds",
    ],
    fails=Failing(("held", "countered")),
    words={
        "disarmed": N_("defender disarmed"),
        "held": N_("nobody disarmed"),
        "countered": N_("attacker disarmed"),
        **WORDS,
    },
    errors={"unarmed-defender": N_("An unarmed defender has no weapon to lose. Give another --vs-weapon.")},
    rulings=[
        Ruling(
            "filled", N_("Improved Disarm allows the defender no counter."), N_("The text gives only part of the feat.")
        ),
        UNARMED_RULING,
        TIE_RULING,
        IMPROVED_RULING,
    ],
    headings=["Désarmement"],
    keywords="désarmer weapon arme snatch arracher",
    tables=[DisarmTable, ContestTable],
    roles=Roles(on={"vs": ""}),
)
def run(
    call: Call,
    bonus: AttackBonus,
    vs: Annotated[int, option("--vs --contre", BONUS, N_("The defender's attack bonus."), N_("BONUS"))],
    size: OwnSize = "medium",
    vs_size: VsSize = "medium",
    improved: Improved = False,
    weapon: OwnWeapon = "one-handed",
    vs_weapon: VsWeapon = "one-handed",
    counter: Counter = False,
) -> Plan[Disarm]:
    def show(page: Page, result: Disarm) -> None:
        page.steps()
        if result.outcome == "disarmed":
            page.verdict(_("The defender is disarmed"), "good")
            page.say(
                _("The attacker now holds the weapon.")
                if result.weapon == "taken"
                else _("The weapon falls to the ground at the defender's feet.")
            )
        elif result.outcome == "countered":
            page.verdict(_("Countered: the attacker is disarmed"), "bad")
            page.say(_("The weapon falls to the ground at the attacker's feet. The counter provokes nothing."))
        else:
            page.verdict(_("Held: nobody is disarmed"), "bad")
            if result.may_counter:
                page.say(
                    _("The defender may try to disarm in return (--counter rolls it), and provokes nothing by it.")
                )
            elif improved:
                page.say(_("Improved Disarm allows the defender no counter."))
            elif weapon == "unarmed":
                page.say(_("There is no counter: the attacker has no weapon to lose."))
        page.say(opportunity(result.provokes))

    return Plan(
        lambda dice: disarm(
            dice,
            bonus,
            vs,
            size=size,
            vs_size=vs_size,
            improved=improved,
            weapon=weapon,
            vs_weapon=vs_weapon,
            counter=counter,
            tables=call.tables,
        ),
        show,
    )
