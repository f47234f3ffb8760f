from meneuse.cli.declare import N_, Command, flag
from meneuse.cli.games.dnd35.views import two_weapons as view
from meneuse.rules.dnd35.two_weapons import two_weapons

COMMAND = Command(
    two_weapons,
    view.show,
    title=N_("Two-weapon fighting"),
    summary=N_("The penalties for a weapon in each hand."),
    details=[
        N_(
            "The off hand gives one extra attack, in a full attack only. Main and off hand are at -6 and "
            "-10; at -4 and -8 with a light off-hand weapon; at -4 and -4 with the feat; at -2 and -2 with "
            "both. A double weapon's second end is light. Thrown weapons follow the same rules."
        )
    ],
    value=N_("the main hand's penalty, then the off hand's."),
    examples=["dnd two-weapons", "dnd two-weapons --light --feat"],
    parameters=[
        flag("--light --legere --double", N_("A light weapon in the off hand, or a double weapon.")),
        flag("--feat --don", N_("With the Two-Weapon Fighting feat.")),
    ],
    headings=["Combat à deux armes"],
    keywords="dual wield off hand main directrice secondaire double weapon arme double",
    tables=["two-weapons"],
)
