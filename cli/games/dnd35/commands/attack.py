from meneuse.cli.declare import N_, Command, Failing, argument, flag, option
from meneuse.cli.games.dnd35.views import attack as view
from meneuse.cli.games.dnd35.views.rolls import DEFENSIVE_CHARGE_RULING, NATURAL_RULING
from meneuse.cli.games.pathfinder import traits
from meneuse.rules.dnd35.attack import attack

COMMAND = Command(
    attack,
    view.show,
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
    parameters=[
        argument(N_("BONUS"), N_("The attacker's attack bonus.")),
        option("--ac --ca", N_("The defender's AC."), on=traits.MELEE_AC),
        flag("--charge", N_("At the end of a charge: +2 to hit, -2 to AC.")),
        flag("--defensive", N_("Fighting defensively: -4 to hit, +2 to AC.")),
    ],
    words=view.WORDS,
    fails=Failing(("miss",)),
    rulings=[NATURAL_RULING, DEFENSIVE_CHARGE_RULING],
    keywords="hit toucher frapper AC CA armour class classe d'armure",
    tables=["attack", "d20", "grid"],
)
