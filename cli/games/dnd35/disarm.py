from meneuse.cli.declare import BY_NAME, Command, Failing, filled, option
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.views.rolls import show_steps
from meneuse.cli.games.dnd35 import options
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.dnd35.contest import Weapon
from meneuse.rules.dnd35.disarm import Disarm, disarm
from meneuse.rules.dnd35.tables import own_tables

WORDS: Words = {
    "disarmed": N_("defender disarmed"),
    "held": N_("nobody disarmed"),
    "countered": N_("attacker disarmed"),
    **options.CONTEST_WORDS,
}


def show(page: Page, result: Disarm, improved: bool, weapon: Weapon) -> None:
    show_steps(page)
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
            page.say(_("The defender may try to disarm in return (--counter rolls it), and provokes nothing by it."))
        elif improved:
            page.say(_("Improved Disarm allows the defender no counter."))
        elif weapon == "unarmed":
            page.say(_("There is no counter: the attacker has no weapon to lose."))
    page.say(options.opportunity(result.provokes))


COMMAND = Command(
    disarm,
    show,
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
    parameters=[
        options.ATTACK_BONUS,
        option("--vs --contre", N_("The defender's attack bonus."), metavar=N_("BONUS"), on=BY_NAME),
        options.OWN_SIZE,
        options.VS_SIZE,
        options.IMPROVED,
        options.OWN_WEAPON,
        options.VS_WEAPON,
        options.COUNTER,
    ],
    checks=[options.check_attacker],
    from_scene=known.matchup,
    acts=True,
    refuses=known.inflicted("disarm"),
    words=WORDS,
    fails=Failing(("held", "countered")),
    errors={"unarmed-defender": N_("An unarmed defender has no weapon to lose. Give another --vs-weapon.")},
    rulings=[
        filled(N_("Improved Disarm allows the defender no counter."), N_("The text gives only part of the feat.")),
        options.UNARMED_RULING,
        options.TIE_RULING,
        options.IMPROVED_RULING,
    ],
    headings=["Désarmement"],
    keywords="désarmer weapon arme snatch arracher",
    tables=["disarm", "contest"],
    own_tables=own_tables,
)
