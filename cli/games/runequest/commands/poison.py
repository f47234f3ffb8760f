from meneuse.cli.declare import N_, Command, argument, flag, needs, option
from meneuse.cli.games.runequest import traits
from meneuse.cli.games.runequest.views import poison as view
from meneuse.rules.runequest.poison import poison

COMMAND = Command(
    poison,
    view.show,
    title=N_("Poisons and antidotes"),
    summary=N_("Resist a poison, with or without an antidote."),
    details=[
        N_(
            "Each dose matches CON against POT on the resistance table: a failure costs POT in hit points, and a "
            "success half of it, rounded up. An antidote made for that poison and given within ten minutes takes "
            "its own POT off the total; a partial one takes half, rounded down."
        ),
        N_(
            "Unless the poison has its own delay, the damage comes after 3 rounds, or 3 full turns if it is "
            "slow, and only natural healing mends it. An antidote for another poison does nothing, however "
            "strong, unless it is one that half works."
        ),
    ],
    value=N_("the damage."),
    examples=["poison 12 --con 14", "poison 12 --con 14 --antidote 4 -d 42", "poison 10 --con 11 --doses 2 --slow"],
    parameters=[
        argument(N_("POT"), N_("The poison's potency."), name="potency"),
        option("--con", N_("The victim's CON."), who=traits.CON),
        option("--doses", N_("Doses taken, each resisted on its own.")),
        option("--antidote", N_("The antidote's potency."), metavar=N_("POT")),
        flag("--partial --partiel", N_("The antidote only half works.")),
        flag("--slow --lent", N_("A slow poison: 3 full turns, not 3 rounds.")),
    ],
    checks=[needs("antidote", "partial")],
    words=view.WORDS,
    headings=["Les Poisons", "Antidotes"],
    keywords="venom venin empoisonnement potency puissance",
    tables=["poison"],
)
