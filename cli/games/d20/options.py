"""Parameters that several commands take."""

from typing import TYPE_CHECKING

from meneuse.cli.declare import N_, SCORE, Call, option
from meneuse.cli.games.d20 import traits
from meneuse.cli.games.d20.views.condition_names import CONDITIONS
from meneuse.rules.fight.effects import Aftermath

if TYPE_CHECKING:
    from meneuse.rules.d20.conditions.wounded import Dying, Stable
    from meneuse.rules.pathfinder.disabled import Rest

WHILE = option(
    "--while --etat",
    N_("Its conditions: shaken,prone."),
    CONDITIONS,
    N_("CONDITION,…"),
    name="conditions",
    who=traits.CONDITIONS,
)
DEXTERITY = option(
    "--dex",
    N_("Its usual Dexterity score, which conditions may lower; 10 unless given."),
    SCORE,
    name="dexterity",
    who=traits.DEX,
)
SNEAK = option("--sneak --sournoise", N_("Sneak attack dice, which are never multiplied."))
HIT_POINTS = option("--hp --pv", N_("Its current hit points, which may be negative."))
CONSTITUTION = option("--con", N_("Its Constitution score."), who=traits.CON)


def aftermath(result: "Dying | Stable | Rest", call: Call, hp: int) -> Aftermath:
    """Hit points that were typed are set in the scene, and its own sink by what was lost."""
    return result.aftermath(None if call.has("hp") else hp)
