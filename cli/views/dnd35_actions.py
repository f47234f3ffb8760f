"""The names of D&D 3.5's actions, and what each one changes."""

from meneuse.cli.kit import N_, Vocabulary, _, signed
from meneuse.cli.views.dnd35 import distance
from meneuse.rules.dnd35.aid import AidTable
from meneuse.rules.dnd35.attack import AttackTable
from meneuse.rules.dnd35.run import RunTable
from meneuse.rules.dnd35.turn import TurnTable
from meneuse.tables import Tables

ACTIONS: Vocabulary[str] = Vocabulary(
    {
        "attack": ("attack", "attaque", "attaquer"),
        "defensive-attack": (
            "defensive attack",
            "attaque sur la défensive",
            "defensive",
            "fight defensively",
            "fighting defensively",
        ),
        "full-attack": ("full attack", "attaque à outrance", "outrance"),
        "two-weapons": ("two weapons", "combat à deux armes", "deux armes", "two-weapon fighting"),
        "charge": ("charge", "charge", "charger"),
        "move": ("move", "déplacement", "mouvement", "se déplacer"),
        "step": ("step", "pas de placement", "pas", "5-foot step", "five-foot step"),
        "run": ("run", "course", "courir"),
        "withdraw": ("withdraw", "retraite", "withdrawal", "retreat"),
        "total-defense": ("total defence", "défense totale"),
        "aid": ("aid", "aider", "aider quelqu'un", "aid another"),
        "bull-rush": ("bull rush", "bousculade"),
        "trip": ("trip", "croc-en-jambe"),
        "disarm": ("disarm", "désarmement", "désarmer"),
        "sunder": ("sunder", "destruction"),
        "feint": ("feint", "feinte"),
        "improved-feint": ("improved feint", "science de la feinte"),
        "overrun": ("overrun", "renversement"),
        "splash": ("splash weapon", "arme à impact", "impact", "lancer une arme à impact"),
        "cast": ("cast", "incantation", "spell", "sort", "lancer un sort"),
        "cast-defensively": ("cast defensively", "incantation sur la défensive", "defensive casting"),
        "standard-action": ("standard action", "action simple", "standard", "simple"),
        "move-action": ("move action", "action de mouvement"),
        "full-round-action": ("full-round action", "action complexe", "full-round", "complexe"),
        "free-action": ("free action", "action libre", "free", "libre"),
    }
)

_PROVOKES = N_("Provokes an attack of opportunity, unless with its Improved feat.")
_EFFECTS = {
    "defensive-attack": N_("Stacks with Combat Expertise."),
    "two-weapons": N_("A full attack, with one extra attack for the off hand; both hands take penalties."),
    "total-defense": N_("The bonus lasts a round, in which no attack of opportunity may be made."),
    "bull-rush": _PROVOKES,
    "trip": N_("Provokes an attack of opportunity, unless with its Improved feat or a tripping weapon."),
    "disarm": _PROVOKES,
    "sunder": _PROVOKES,
    "feint": N_("Provokes nothing. With the feat, name improved-feint, a move action."),
    "improved-feint": N_("Provokes no attack of opportunity."),
    "overrun": N_(
        "Made during the move, and provokes an attack of opportunity. The action is kept if the defender steps aside."
    ),
    "cast": N_("Provokes an attack of opportunity, and damage forces a Concentration check."),
    "cast-defensively": N_("Provokes nothing, but the spell is lost on a failed Concentration check."),
    "free-action": N_("As many as the game master allows."),
}


def action_names(tables: Tables) -> Vocabulary[str]:
    """An action that house rules add goes by its id."""
    return Vocabulary({key: ACTIONS.names.get(key, (key, key)) for key in tables[TurnTable].actions})


def charge_path(tables: Tables) -> str:
    table = tables[AttackTable]
    return _(
        "A straight line, from {least} to {times} times the speed, then one melee attack.",
        least=distance(table.charge_least_squares, tables),
        times=table.charge_speed_multiplier,
    )


def effect(action: str, tables: Tables) -> str:
    table = tables[TurnTable]
    if action == "charge":
        return charge_path(tables)
    if action == "step":
        return _(
            "{distance}, at any point of the turn, but not on difficult terrain. It never provokes an attack "
            "of opportunity.",
            distance=distance(table.step_squares, tables),
        )
    if action == "withdraw":
        return _(
            "Up to {times} times the speed, even into another melee. Leaving the first square provokes "
            "attacks of opportunity only from invisible foes.",
            times=table.withdraw_multiplier,
        )
    if action == "run":
        return _(
            "A straight line of {times} times the speed, or {heavy} in heavy armour, on clear ground and "
            "with the way in sight. No Dexterity bonus to AC, unless with the Run feat.",
            times=tables[RunTable].multiplier,
            heavy=tables[RunTable].heavy_multiplier,
        )
    if action == "aid":
        return _(
            "Hitting AC {ac} gives an ally {bonus} to attack or to AC against one foe.",
            ac=tables[AidTable].ac,
            bonus=signed(tables[AidTable].benefit),
        )
    return _(_EFFECTS.get(action, ""))
