from functools import partial

from meneuse.cli.declare import N_, Call, Command, filled, option
from meneuse.cli.games.d20 import ailments
from meneuse.cli.games.d20.views.rolls import SAVE_RULING, UNPRINTED
from meneuse.rules.d20.ailments.ailment import Described
from meneuse.rules.d20.ailments.course import disease
from meneuse.rules.d20.ailments.illness import Course
from meneuse.rules.dice import Dice
from meneuse.rules.ranges import Rounds
from meneuse.tables import Positive, Signed


def _disease(
    dice: Dice,
    call: Call,
    what: Described | None = None,
    fortitude: Signed | None = None,
    days: Rounds | None = None,
    con: Positive | None = None,
) -> Course | ailments.Listing:
    return ailments.ruled(dice, call, "disease", what, fortitude, partial(disease, days=days, con=con))


COMMAND = Command(
    _disease,
    ailments.show,
    title=N_("Diseases"),
    summary=N_("Run a disease from its first save to its end."),
    details=[
        N_(
            "A successful first save ends it. Else the saves begin again as the onset ends, most often one a day: each "
            "failure deals the effect, until so many successes in a row. Dice: the first save, the onset, then each "
            "save, with its effect's if it failed."
        ),
        ailments.IN_A_SCENE,
    ],
    value=ailments.VALUE,
    examples=[
        "pf disease filth fever --fortitude 2",
        "pf disease",
        "pf disease shakes --fortitude 2 --days 7 --odds",
        "pf disease --dc 13 --effect '1d4 wis' --onset 1d3d --fortitude 4",
    ],
    parameters=ailments.parameters(
        "disease",
        N_("The disease, in French or English."),
        option("--days --jours", N_("Stop so many days after the first save.")),
    ),
    checks=[ailments.check],
    from_scene=ailments.from_scene,
    words=ailments.WORDS,
    fails=ailments.FAILS,
    odds=["outcome"],
    errors=ailments.ERRORS,
    rulings=[
        filled(N_("A disease calls for a save as its onset ends, then each period until it is cured."), UNPRINTED),
        SAVE_RULING,
        ailments.SAME_SAVES,
    ],
    tables=["disease"],
)
