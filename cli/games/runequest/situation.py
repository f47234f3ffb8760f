"""The circumstances of a blow, which `rq attack` and `attack` both take."""

from meneuse.cli.declare import N_, PERCENT, at_most_one, flag, option, skill
from meneuse.cli.games.runequest import options, traits
from meneuse.cli.games.runequest.places import PLACE, PLACES

SITUATION = (
    option("--aim --viser", N_("Wait for rank 12 and aim at this location."), PLACE, N_("LOCATION")),
    options.DARKNESS,
    options.EARLIER_TRIES,
    options.PRONE,
    option("--ride --monte", N_("A mounted attacker's Ride skill."), PERCENT, who=skill("ride"), only_with="above"),
    options.ABOVE,
    flag("--target-prone --cible-au-sol", N_("The target is on the ground."), on=traits.PRONE),
    flag("--target-helpless --cible-sans-defense", N_("The target is defenceless or unconscious."), on=traits.HELPLESS),
    flag("--target-moving --cible-mouvante", N_("The target of a shot moves, and not straight closer or away.")),
    flag("--target-evading --cible-evitant", N_("The target of a shot weaves as it moves.")),
    option("--melee", N_("Shoot into a melee of so many fighters.")),
    option("--exposed --expose", N_("The only locations that cover leaves in view."), PLACES, N_("LOCATION")),
)
MOUNT_BONUS = option("--mount-bonus --bonus-monture", N_("In a charge, the mount's damage bonus."))
STANCES = (at_most_one("prone", "above"), at_most_one("prone", "mount_bonus"))
