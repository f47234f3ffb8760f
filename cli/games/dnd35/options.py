"""Parameters that several commands take."""

from meneuse.cli.declare import N_, Choice, argument, flag, option
from meneuse.cli.games.d20 import sizes, traits
from meneuse.cli.games.dnd35.views.contests import WEAPONS

STRENGTH_BONUS = argument(N_("BONUS"), N_("The attacker's Strength modifier."), who=traits.STR_MODIFIER)
OWN_SIZE, VS_SIZE = sizes.OWN_SIZE, sizes.VS_SIZE
IMPROVED = flag("--improved --science", N_("The attacker has this manoeuvre's Improved feat."))
STABLE = flag("--stable", N_("The defender is a dwarf, or has more than two legs: +4."))
VS_STRENGTH_OR_DEX = option(
    "--vs --contre",
    N_("The defender's Strength or Dexterity modifier, as they choose."),
    metavar=N_("BONUS"),
    on=traits.BETTER_MODIFIER,
)
COUNTER = flag("--counter --riposte", N_("A defender who wins tries the same in return, if allowed."))
DEX_MODIFIER = option(
    "--dex-mod", N_("The attacker's Dexterity modifier, used in the second roll if better."), metavar=N_("MOD")
)
VS_STR_MODIFIER = option(
    "--vs-str-mod", N_("The defender's Strength modifier for the second roll, if --vs is Dexterity."), metavar=N_("MOD")
)
ATTACK_BONUS = argument(N_("BONUS"), N_("The attacker's melee attack bonus."))
OWN_WEAPON = option(
    "--weapon --arme", N_("The attacker's kind of weapon; one-handed by default."), Choice(WEAPONS), N_("KIND")
)
VS_WEAPON = option(
    "--vs-weapon --vs-arme", N_("The defender's kind of weapon; one-handed by default."), Choice(WEAPONS), N_("KIND")
)
CHARGE = flag("--charge", N_("At the end of a charge: +2 to hit, -2 to AC."))
DEFENSIVE = flag("--defensive", N_("Fighting defensively: -4 to hit, +2 to AC."))
