"""The parameters of both `scene hurt` and `scene heal`. They stand apart since the games' words are slow to import."""

from meneuse.cli.declare import DAMAGE, N_, Choice, Whole, argument, at_most_one, flag, needs, option
from meneuse.cli.games.scene_words import ABILITIES, ANY_LOCATIONS
from meneuse.cli.scene import options

POINTS = (
    options.FIRST_NAMES,
    argument(
        N_("N|DICE"),
        N_("How many points. Dice are rolled once for all."),
        options.Rollable(Whole(0, points=True), DAMAGE),
        name="amount",
    ),
    option("--location --localisation", N_("A hit location, in RuneQuest."), options.AnyName(ANY_LOCATIONS)),
    flag("--nonlethal --non-letal", N_("Nonlethal damage only.")),
)
ABILITY = (
    option(
        "--ability --caracteristique --carac",
        N_("The points are of this ability, and not hit points."),
        Choice(ABILITIES),
        N_("ABILITY"),
    ),
    flag("--drain --diminution", N_("They are drain, which no rest gives back.")),
)
ABILITY_CHECKS = (needs("ability", "drain"), at_most_one("ability", "location"), at_most_one("ability", "nonlethal"))
