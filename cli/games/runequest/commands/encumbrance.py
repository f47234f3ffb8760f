from meneuse.cli.declare import N_, Command, argument, filled, option
from meneuse.cli.games.runequest import traits
from meneuse.cli.games.runequest.views import encumbrance as view
from meneuse.rules.runequest.encumbrance import encumbrance

COMMAND = Command(
    encumbrance,
    view.show,
    title=N_("Encumbrance"),
    summary=N_("Work out what a load costs."),
    details=[
        N_(
            "The maximum ENC is the average of STR and CON, but never more than STR. Each point past it "
            "costs 1 MOV, and 5% on Agility, Manipulation, Stealth and weapon skills."
        ),
        N_(
            "ENC measures bulk more than weight: what one hand holds easily is 1, and most one-handed things "
            "are 1 or 2. A table may also just agree on what is reasonable to carry."
        ),
    ],
    value=N_("the points of ENC over the maximum."),
    examples=["rq encumbrance 13 --str 15 --con 10", "rq encumbrance 8+4+3 --str 12 --con 16"],
    parameters=[
        argument(N_("ENC"), N_("The ENC carried: 15, or 8+4+3.")),
        option("--str", N_("The bearer's STR."), who=traits.STR),
        option("--con", N_("The bearer's CON."), who=traits.CON),
    ],
    rulings=[
        filled(
            N_("The average of STR and CON rounds up."),
            N_("The text does not round it, and the game rounds halves up."),
        ),
        view.PAST_STR,
    ],
    headings=["Encombrement"],
    keywords="ENC load carry porter weight poids fardeau",
    tables=["encumbrance"],
)
