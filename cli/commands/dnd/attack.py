from typing import Annotated

from meneuse.cli.kit import BONUS, N_, Call, Command, Failing, Page, Plan, Roles, Topic, _, argument, flag, option
from meneuse.cli.views.dnd35 import DEFENSIVE_CHARGE_RULING, NATURAL_RULING, WORDS, own_ac
from meneuse.cli.views.dnd35_actions import charge_path
from meneuse.rules.dnd35.attack import Attack, AttackTable, attack
from meneuse.rules.dnd35.d20 import D20Table
from meneuse.rules.dnd35.grid import GridTable


@Command(
    system="dnd35",
    title=N_("Attacking, charging or on the defensive"),
    summary=N_("Attack, perhaps charging or on the defensive."),
    details=[
        N_(
            "A d20 plus the bonus must reach the AC; a 1 always misses and a 20 always hits. A charge gives "
            "+2 to hit and -2 to the attacker's AC, and fighting defensively -4 to hit and +2 to AC."
        )
    ],
    value=N_("hit or miss."),
    examples=["dnd attack 5 --ac 17", "dnd attack 5 --ac 17 --charge -d 10", "dnd attack 5 --ac 17 --defensive --odds"],
    fails=Failing(("miss",)),
    words={"hit": N_("target hit"), "miss": N_("no hit"), **WORDS, "defensive": N_("on the defensive")},
    rulings=[NATURAL_RULING, DEFENSIVE_CHARGE_RULING],
    keywords="hit toucher frapper AC CA armour class classe d'armure",
    tables=[AttackTable, D20Table, GridTable],
    topics=[
        Topic(
            name="charge",
            title=N_("Charging"),
            summary=N_(
                "A full-round action: move in a straight line, from 3 m (2 squares) to twice your speed, then "
                "make one melee attack at +2. Your AC is at −2 for a round. A bull rush may replace the attack, "
                "and takes the +2."
            ),
            headings=("Charge",),
            keywords="charger rush",
            example="dnd attack 5 --ac 17 --charge",
            tables=(AttackTable,),
        ),
        Topic(
            name="fighting-defensively",
            title=N_("Fighting defensively"),
            summary=N_(
                "A standard action: attack at −4, and gain +2 AC for the round. It stacks with Combat Expertise."
            ),
            headings=("Attaque sur la défensive",),
            keywords="defensive défensive combat expertise",
            example="dnd attack 5 --ac 17 --defensive",
            tables=(AttackTable,),
        ),
    ],
    roles=Roles(on={"ac": "ac:melee"}),
)
def run(
    call: Call,
    bonus: Annotated[int, argument(N_("BONUS"), BONUS, N_("The attacker's attack bonus."))],
    ac: Annotated[int, option("--ac --ca", BONUS, N_("The defender's AC."))],
    charge: Annotated[bool, flag("--charge", N_("At the end of a charge: +2 to hit, -2 to AC."))] = False,
    defensive: Annotated[bool, flag("--defensive", N_("Fighting defensively: -4 to hit, +2 to AC."))] = False,
) -> Plan[Attack]:
    def show(page: Page, result: Attack) -> None:
        if result.outcome == "hit":
            page.verdict(_("Hit: roll the damage"), "good")
        else:
            page.verdict(_("The attack misses"), "bad")
        page.steps()
        page.say(own_ac(result.ac_change), _("Combat Expertise stacks with fighting defensively.") if defensive else "")
        if charge:
            page.say(_("A charge takes the full round."), charge_path(call.tables))
        if charge and defensive:
            page.assume(DEFENSIVE_CHARGE_RULING)

    return Plan(lambda dice: attack(dice, bonus, ac, charge=charge, defensive=defensive, tables=call.tables), show)
