"""The parameters that several commands of the homebrew take, and what `--who` and `--on` fill them with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from meneuse.cli.declare import N_, Choice, Known, Role, Vocabulary, flag, option
from meneuse.cli.games.homebrew.words import GRIPS, HOW
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.homebrew.weapons import SHIELDS

if TYPE_CHECKING:
    from meneuse.rules.homebrew.fighter import Fighter


def _how(one: Role[Fighter]) -> str | None:
    return HOW.get(" ".join(one.typed.get("how", ())))


def _armor(one: Role[Fighter]) -> int | None:
    return one.fighter.protection(one.health, one.tables) or (None if one.fighter.armor is None else 0)


TARGET_ARMOR: Known[Fighter] = Known(_armor, "--armor N")
OWN_ATTACK: Known[Fighter] = Known(lambda one: one.fighter.attack, "--skill attack=N")
OWN_WEAPON: Known[Fighter] = Known(lambda one: one.fighter.usual_weapon(one.tables))
OWN_STRENGTH: Known[Fighter] = Known(lambda one: one.fighter.str_mod or None)
OWN_DEFENCE: Known[Fighter] = Known(
    lambda one: getattr(one.fighter, _how(one) or "", None), lambda one: f"--skill {_how(one) or 'dodge'}=N"
)
OWN_SHIELD: Known[Fighter] = Known(lambda one: one.fighter.shield if _how(one) == "block" else None)


def attack_boosts(who: Role[Fighter] | None, on: Role[Fighter] | None) -> dict[str, object]:
    if who is None:
        return {}
    return {f"{what}_boosts": stacked(who.health.boosts, what, who.tables) for what in ("attack", "damage")}


def defence_boosts(who: Role[Fighter] | None, on: Role[Fighter] | None) -> dict[str, object]:
    return {"boosts": stacked(who.health.boosts, "skills", who.tables)} if who else {}


SIZE = option("--size --taille", N_("Steps of size, from -2 to +4."))
STRENGTH = option("--str-mod", N_("The Strength modifier, -2 or more."), metavar=N_("MOD"), name="strength_modifier")
GRIP = option("--grip --prise", N_("How it is held, if not as usual."), Choice(GRIPS), N_("GRIP"))
COMPOSITE = flag("--composite", N_("A composite bow, which adds Strength as if thrown."))
REACH = flag("--reach --allonge", N_("A spear keeps the opponent at its point."))
BLOW = (
    flag("--placed --localiser", N_("Spend the effects on location, not on damage.")),
    flag("--critical-die", N_("A critical adds 1D6 of damage, not an effect.")),
    flag("--vicious --vicieuse", N_("A vicious weapon, whose critical comes 1 sooner.")),
    REACH,
    option("--charge-damage", N_("What the GM adds for a spear set against a charge.")),
    flag("--whirled --moulinet", N_("A flail whirled for a round.")),
    flag("--crowded --serre", N_("A flail against a trained opponent who stays close.")),
    flag("--hurried --precipite", N_("A bow shot without its round of reloading.")),
)
INITIATIVE_GAP = option("--initiative-gap", N_("The attacker's lead in initiative."))
LENGTH_GAP = option("--length-gap", N_("The attacker's lead in sizes of weapon, from -4 to 4."))
SHIELD = option("--shield --bouclier", N_("The shield that blocks."), Choice(Vocabulary(SHIELDS)), N_("SIZE"))
FLAIL = flag("--flail --fleau", N_("Against a flail, with no special training."))

DIE_ERRORS = {
    "not-a-bow": N_("--composite is for a bow."),
    "no-size-row": N_("{dice} has no row in the size table, whose rows are {rows}."),
}
WEAPON_ERRORS = {
    **DIE_ERRORS,
    "hurried-needs-bow": N_("--hurried needs a bow as --weapon; a crossbow cannot be hurried."),
    "not-a-spear": N_("--reach and --charge-damage are for a spear, or for bare dice."),
    "not-a-flail": N_("--whirled and --crowded are for a flail: give its dice as --weapon."),
}
