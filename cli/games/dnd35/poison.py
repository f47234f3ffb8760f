from meneuse.cli.declare import N_, filled
from meneuse.cli.games.d20 import poison as d20
from meneuse.cli.games.d20.ailments import DOSES_ALONE, IN_A_SCENE, SAME_SAVES
from meneuse.cli.games.d20.views.rolls import SAVE_RULING, UNPRINTED
from meneuse.cli.games.dnd35.shared import own

COMMAND = own(
    d20.COMMAND,
    details=[
        N_(
            "One save is against its initial damage. A minute later another is against its secondary damage, whatever "
            "the first gave. It is resisted if both succeed. Dice: each save, then its effect's if it failed."
        ),
        IN_A_SCENE,
    ],
    examples=[
        "dnd poison arsenic --fortitude 3",
        "dnd poison",
        "dnd poison deathblade --fortitude 5 --con 14 --odds",
        "dnd poison --dc 14 --effect '1d4 str / 1d6 str' --fortitude 2",
    ],
    rulings=[
        filled(N_("A poison has two saves a minute apart, against its initial and its secondary damage."), UNPRINTED),
        SAVE_RULING,
        DOSES_ALONE,
        SAME_SAVES,
    ],
)
