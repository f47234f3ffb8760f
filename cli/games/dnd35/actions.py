"""The names of D&D 3.5's actions, and what each one changes."""

from collections.abc import Sequence

from meneuse.cli.declare import Vocabulary
from meneuse.cli.games.dnd35.rolls import distance
from meneuse.cli.output import N_, _, signed
from meneuse.rules.dnd35.aid import AidTable
from meneuse.rules.dnd35.attack import AttackTable
from meneuse.rules.dnd35.run import RunTable
from meneuse.rules.dnd35.turn import Turn, TurnTable
from meneuse.tables import Tables

_ATTACKS = ("attack", "attaque", "attaquer")
_SPELLS = ("cast", "incantation", "spell", "sort", "lancer un sort", "cast spell", "cast a spell", "incanter")
_DEFENSIVE = ("defensive", "défensif", "defensively", "défensivement", "sur la défensive")
_STANDARD = ("standard", "simple")


def _qualified(nouns: Sequence[str], qualifiers: Sequence[str]) -> list[str]:
    """A qualifier that is also a name would otherwise be read as a second action."""
    return [f"{noun} {qualifier}" for noun in nouns for qualifier in qualifiers]


ACTIONS: Vocabulary[str] = Vocabulary(
    {
        "attack": (*_ATTACKS, *_qualified(_ATTACKS, _STANDARD), "standard attack", "simple attack", "simple attaque"),
        "defensive-attack": (
            "defensive attack",
            "attaque sur la défensive",
            "defensive",
            "fight defensively",
            "fighting defensively",
            "defensive fighting",
            "combat sur la défensive",
            "combattre sur la défensive",
            *_qualified(_ATTACKS, _DEFENSIVE),
            *_qualified(["attaque simple", "standard attack"], _DEFENSIVE),
        ),
        "full-attack": (
            "full attack",
            "attaque à outrance",
            "outrance",
            "attaque outrance",
            "attaquer à outrance",
            "attaque complexe",
            "full-round attack",
        ),
        "two-weapons": (
            "two weapons",
            "combat à deux armes",
            "deux armes",
            "à deux armes",
            "two-weapon fighting",
            "two-weapon attack",
            "attack with two weapons",
            *_qualified(("attaque", "attaquer"), ("deux armes", "à deux armes")),
        ),
        "charge": ("charge", "charge", "charger"),
        "move": ("move", "déplacement", "mouvement", "se déplacer", "déplacement simple"),
        "step": ("step", "pas de placement", "pas", "5-foot step", "five-foot step", "free step", "pas libre"),
        "run": ("run", "course", "courir"),
        "withdraw": ("withdraw", "retraite", "withdrawal", "retreat"),
        "total-defense": ("total defence", "défense totale", "full defense", "full defence"),
        "aid": ("aid", "aider", "aider quelqu'un", "aid another"),
        "bull-rush": ("bull rush", "bousculade"),
        "trip": ("trip", "croc-en-jambe"),
        "disarm": ("disarm", "désarmement", "désarmer"),
        "sunder": ("sunder", "destruction"),
        "feint": ("feint", "feinte", "feinte simple"),
        "improved-feint": ("improved feint", "science de la feinte"),
        "overrun": ("overrun", "renversement"),
        "splash": (
            "splash weapon",
            "arme à impact",
            "impact",
            "lancer une arme à impact",
            "attaque à impact",
            "splash weapon attack",
        ),
        "cast": (*_SPELLS, *_qualified(("incantation", "sort"), _STANDARD), "standard spell"),
        "cast-defensively": (
            "cast defensively",
            "incantation sur la défensive",
            "defensive casting",
            "defensive cast",
            "defensive spell",
            *_qualified(_SPELLS, _DEFENSIVE),
        ),
        "standard-action": ("standard action", "action simple", *_STANDARD, "action standard"),
        "move-action": ("move action", "action de mouvement"),
        "full-round-action": (
            "full-round action",
            "action complexe",
            "full-round",
            "complexe",
            "full-round spell",
            "incantation complexe",
            "sort complexe",
        ),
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


def charge_path(tables: Tables, instead: str | None = None) -> str:
    """`instead` is the action that takes the place of its attack."""
    table = tables[AttackTable]
    least, times = distance(table.charge_least_squares, tables), table.charge_speed_multiplier
    if instead:
        return _(
            "A straight line, from {least} to {times} times the speed, then {action} in place of the attack.",
            least=least,
            times=times,
            action=action_names(tables).name(instead),
        )
    return _(
        "A straight line, from {least} to {times} times the speed, then one melee attack.", least=least, times=times
    )


def effect(action: str, turn: Turn, tables: Tables) -> str:
    table = tables[TurnTable]
    if action == "charge":
        held = (spent.action for spent in turn.actions if spent.within == action)
        return charge_path(tables, next((name for name in held if not table.actions[name].stance), None))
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
