from typing import Any

from meneuse.cli.declare import N_, Command, Failing, Trait, option
from meneuse.cli.games.runequest.views import extinguish as view
from meneuse.rules.runequest.extinguish import extinguish

_BURNING: Trait[Any] = Trait(lambda one: len(one.standing.burning) or None)

COMMAND = Command(
    extinguish,
    view.show,
    title=N_("Putting out a fire"),
    summary=N_("Smother a fire for one round."),
    details=[
        N_(
            "Each burning location rolls its 1D6 of damage, then each rolls 1D6 for smothering. A higher "
            "smothering die puts that location out, unhurt; a lower one lets the difference through at the "
            "end of the round. A location that nobody tends burns as in mj rq burn."
        )
    ],
    value=N_("the damage."),
    examples=["rq extinguish", "rq extinguish --locations 2 -d 5,1,2,4"],
    parameters=[
        option("--locations --localisations", N_("How many locations are on fire; 1 by default."), who=_BURNING)
    ],
    from_scene=lambda who, on: {"places": who.standing.burning} if who else {},
    words=view.WORDS,
    fails=Failing(test=lambda result: result.burning > 0, text=N_("something still burns")),
    odds=["burning"],
    rulings=[view.TIE],
    keywords="smother étouffer extinction",
    tables=["extinguish", "burn"],
)
