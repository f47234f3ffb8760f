from meneuse.cli.declare import N_, filled
from meneuse.cli.games.d20 import condition as d20
from meneuse.cli.games.d20.views.combined import SPEED_RULING, WOUNDS_RULING
from meneuse.cli.games.d20.views.rolls import UNPRINTED
from meneuse.cli.games.dnd35.shared import own

COMMAND = own(
    d20.COMMAND,
    details=[
        *d20.COMMAND.details,
        N_(
            "They are Pathfinder's, but for blinded, confused, grappled, pinned, incorporeal and those of the dying. "
            "Checked, knocked down, blown away and turned are added, and bleed and broken are borrowed."
        ),
    ],
    examples=["dnd condition grappled --dex 14 --ac 17", "dnd condition", "dnd condition shaken pinned"],
    parameters=[one for one in d20.COMMAND.parameters if one.name != "benefits"],
    rulings=[
        filled(
            N_("The grappled lose their Dex bonus to AC against others. The pinned have Dex 0, and −4 AC in melee."),
            UNPRINTED,
        ),
        filled(N_("A spell cast while grappled or pinned takes a Concentration check, DC 20 + its level."), UNPRINTED),
        filled(
            N_("Magic has a 50% chance of dealing an incorporeal creature no damage, rolled after the hit."), UNPRINTED
        ),
        SPEED_RULING,
        WOUNDS_RULING,
    ],
    tables=["condition"],
)
