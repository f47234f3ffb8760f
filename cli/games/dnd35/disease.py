from meneuse.cli.declare import N_, filled
from meneuse.cli.games.d20 import disease as d20
from meneuse.cli.games.d20.ailments import IN_A_SCENE, SAME_SAVES
from meneuse.cli.games.d20.views.rolls import SAVE_RULING, UNPRINTED
from meneuse.cli.games.dnd35.shared import own

COMMAND = own(
    d20.COMMAND,
    details=[
        N_(
            "A successful first save ends it. Else its damage comes as the incubation ends, with no save. Then each "
            "day has its save, and each failure deals the damage, until so many successes in a row. Dice: the first "
            "save, the incubation, the damage, then each save, with its damage if it failed."
        ),
        IN_A_SCENE,
    ],
    rulings=[
        filled(
            N_("A disease strikes as its incubation ends, then calls for a save each day until it is cured."), UNPRINTED
        ),
        SAVE_RULING,
        SAME_SAVES,
    ],
)
