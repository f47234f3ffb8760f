from meneuse.cli.declare import N_, POINTS, Command, Failing, argument, needs, option
from meneuse.cli.games.homebrew import options, traits
from meneuse.cli.games.homebrew.views import attack as view
from meneuse.cli.games.homebrew.views.rolls import TEST_RULING
from meneuse.cli.games.homebrew.views.weapons import WEAPON
from meneuse.rules.homebrew.attack import attack
from meneuse.rules.homebrew.damage_die import damage_die

COMMAND = Command(
    attack,
    view.show,
    title=N_("Attack"),
    summary=N_("Attack, with effects and damage."),
    details=[
        N_(
            "The difficulty is 16, plus what a dodge or parry added. Each attack effect is +1 damage, or one "
            "step of precision: a rough area, a precise location, one particular spot, an unlikely spot. A "
            "critical adds an effect, or 1D6 of damage. Dice: the two D10, the weapon, then that 1D6."
        )
    ],
    value=N_("miss, hit or critical."),
    examples=[
        "homebrew attack 10 --weapon longsword --str-mod 2",
        "homebrew attack 8 --defence 2 -d 9,3",
        "homebrew attack 12 --weapon longbow --hurried --placed",
        "homebrew attack 10 --weapon 1d8 --whirled --blocked 5",
    ],
    parameters=[
        argument(N_("SCORE"), N_("The skill plus its characteristic."), who=traits.ATTACK),
        option("--mod", N_("Any other modifier.")),
        option("--defence --defense", N_("What a dodge or parry added to the difficulty.")),
        option(
            "--weapon --arme", N_("A weapon, or bare dice like 1d8+2."), WEAPON, through=damage_die, who=traits.WEAPON
        ),
        options.SIZE,
        option(
            "--str-mod",
            N_("The Strength modifier, -2 or more."),
            metavar=N_("MOD"),
            name="strength_modifier",
            who=traits.STRENGTH,
        ),
        options.GRIP,
        options.COMPOSITE,
        option("--blocked --bloque", N_("The damage that a shield blocked."), POINTS),
        option("--armor --armure", N_("What the target's armour takes off damage."), on=traits.ARMOR),
        *options.BLOW,
    ],
    checks=[needs("weapon", "size", "strength_modifier", "grip", "composite")],
    from_scene=traits.attack_boosts,
    acts=True,
    words=view.WORDS,
    fails=Failing(("miss",)),
    odds=["damage"],
    errors=options.WEAPON_ERRORS,
    rulings=[TEST_RULING, view.EFFECTS, view.CRITICAL, view.PENETRATION],
    headings=["Le combat", "Effet d’attaque"],
    keywords="effect effet critical critique vicious vicieuse",
    tables=["attack", "resolution"],
)
