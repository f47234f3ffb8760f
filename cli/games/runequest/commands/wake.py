from meneuse.cli.declare import N_, Command, option
from meneuse.cli.games.runequest import traits
from meneuse.cli.games.runequest.views import wake as view
from meneuse.cli.games.runequest.views.rolls import ROLL_WORDS
from meneuse.rules.runequest.wake import wake

COMMAND = Command(
    wake,
    view.show,
    title=N_("Coming round"),
    summary=N_("Count the rounds until someone knocked out wakes."),
    details=[N_("CON×1 is rolled in the bookkeeping phase of each round after the blow, until it succeeds.")],
    value=N_("the rounds until the victim wakes."),
    examples=["rq wake --con 12", "rq wake --con 12 -d 50,13,12"],
    parameters=[option("--con", N_("The victim's CON."), who=traits.CON)],
    words=ROLL_WORDS,
    keywords="awake réveiller consciousness conscience",
    tables=["wake"],
)
