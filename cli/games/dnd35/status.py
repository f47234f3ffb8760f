from meneuse.cli.declare import N_, filled
from meneuse.cli.games.d20 import status as d20
from meneuse.cli.games.d20.views.rolls import UNPRINTED
from meneuse.cli.games.dnd35.shared import own
from meneuse.rules.dnd35.status import status

COMMAND = own(
    d20.COMMAND,
    rule=status,
    details=[
        N_(
            "At 0 hp it is disabled, below that dying or stable, and dead at −10. Nonlethal damage staggers it when "
            "equal to its hit points, and knocks it out when higher. Constitution 0 kills, as do as many negative "
            "levels as Hit Dice."
        )
    ],
    examples=[
        "dnd status --hp -3",
        "dnd status --hp 10 --nonlethal 10",
        "dnd status --hp 9 --negative-levels 3 --hd 3",
    ],
    rulings=[filled(N_("Death comes at −10 hit points, whatever the Constitution."), UNPRINTED)],
)
