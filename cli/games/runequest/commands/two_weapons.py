from meneuse.cli.declare import N_, PERCENT, SCORE, Command, argument, needs, option
from meneuse.cli.games.runequest import traits
from meneuse.cli.games.runequest.views import two_weapons as view
from meneuse.rules.runequest.two_weapons import two_weapons

COMMAND = Command(
    two_weapons,
    view.show,
    title=N_("Fighting with two weapons"),
    summary=N_("Time the attacks of a weapon in each hand."),
    details=[
        N_(
            "Two weapons (a shield is not one) give two attacks, two parries, or one of each. The second "
            "attack comes on the sum of the two strike ranks, if that is 12 or less."
        ),
        N_(
            "The off hand is the left, unless the player chose otherwise at creation. It starts at 5% plus "
            "the Manipulation modifier, and needs 1.5 times the weapon's minimum DEX, rounded up. Training "
            "it takes a teacher, as hard to find as the game master likes."
        ),
    ],
    value=N_("the ranks of the attacks."),
    examples=["rq two-weapons 5 6", "rq two-weapons 5 6 --dex 13 --min-dex 9 --manipulation +5"],
    parameters=[
        argument(N_("SR"), N_("The usual strike rank of the first attack."), SCORE, name="first"),
        argument(N_("SR2"), N_("The usual strike rank with the second weapon."), SCORE, name="second"),
        option("--dex", N_("The attacker's DEX."), who=traits.DEX, only_with="min_dex"),
        option("--min-dex --dex-min", N_("The minimum DEX of the off hand's weapon.")),
        option("--manipulation", N_("The Manipulation skills modifier."), PERCENT),
    ],
    checks=[needs("min_dex", "dex")],
    headings=["Combattre avec Deux Armes"],
    keywords="dual wield off hand left main gauche non directrice ambidextre",
    tables=["two-weapons", "time"],
)
