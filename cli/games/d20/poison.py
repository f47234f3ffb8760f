from functools import partial

from meneuse.cli.declare import N_, Call, Command, filled, option
from meneuse.cli.games.d20 import ailments
from meneuse.cli.games.d20.views.rolls import SAVE_RULING, UNPRINTED
from meneuse.rules.d20.ailments.ailment import Described
from meneuse.rules.d20.ailments.course import poison
from meneuse.rules.d20.ailments.illness import Course
from meneuse.rules.dice import Dice
from meneuse.rules.ranges import Rounds
from meneuse.tables import Positive, Signed


def _poison(
    dice: Dice,
    call: Call,
    what: Described | None = None,
    fortitude: Signed | None = None,
    doses: Rounds = 1,
    con: Positive | None = None,
) -> Course | ailments.Listing:
    return ailments.ruled(dice, call, "poison", what, fortitude, partial(poison, doses=doses, con=con))


COMMAND = Command(
    _poison,
    ailments.show,
    title=N_("Poisons and doses"),
    summary=N_("Run a poison from its first save to its end."),
    details=[
        N_(
            "A successful first save ends it, and a failure deals the effect, unless there is an onset. Then each "
            "period has its save, and each failure deals the effect, until so many successes in a row. Each dose past "
            "the first adds 2 to the DC, and half the duration. Dice: each save, then its effect's if it failed."
        ),
        ailments.IN_A_SCENE,
    ],
    value=ailments.VALUE,
    examples=[
        "pf poison greenblood oil --fortitude 3",
        "pf poison",
        "pf poison deathblade --fortitude 5 --con 14 --odds",
        "pf poison --dc 14 --effect '1d2 str' --frequency 4r --fortitude 2",
    ],
    parameters=ailments.parameters(
        "poison", N_("The poison, in French or English."), option("--doses", N_("The doses taken at once."))
    ),
    checks=[ailments.check],
    from_scene=ailments.from_scene,
    words=ailments.WORDS,
    fails=ailments.FAILS,
    odds=["outcome"],
    errors=ailments.ERRORS,
    rulings=[
        filled(N_("A poison calls for a save each period after any onset, until it is cured or runs out."), UNPRINTED),
        filled(N_("A new dose while a poison runs is saved against at the DC of them all."), UNPRINTED),
        SAVE_RULING,
        ailments.SAME_SAVES,
    ],
    tables=["poison"],
)
