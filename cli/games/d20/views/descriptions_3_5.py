"""What we say of the conditions that are not in 3.5 as they are in Pathfinder."""

from msgspec.structs import asdict

from meneuse.cli.games.d20.views.descriptions import DESCRIPTIONS as PATHFINDER
from meneuse.cli.games.d20.views.descriptions import Able, Description
from meneuse.cli.output import N_, _, number
from meneuse.rules.dnd35.dying import dead_at
from meneuse.rules.dnd35.tables import ConditionTable
from meneuse.tables import Tables

BEHAVIOURS = {
    "attacks-caster": N_("attacks the caster"),
    "acts": N_("acts normally"),
    "babbles": N_("babbles"),
    "flees": N_("flees the caster"),
    "attacks": N_("attacks the nearest creature"),
}
_CASTING = N_("A spell needs concentration, DC {dc} + its level, or is lost.")

DESCRIPTIONS = {
    **PATHFINDER,
    "blinded": Description(
        PATHFINDER["blinded"].summary,
        (N_("No check that relies on sight, reading included."), N_("Search {blind_search}.")),
        (
            N_(
                "Every foe has total concealment from it. Speed {speed}. Most skills based on Str {strength_skills}, "
                "on Dex {dexterity_skills}."
            ),
        ),
    ),
    "blown-away": Description(
        N_("Thrown prone by the wind, and rolled along."),
        N_(
            "It rolls {blown_dice} × {blown_feet} ft, and takes {blown_damage} nonlethal damage for each of those "
            "lengths."
        ),
    ),
    "checked": Description(N_("Stopped by the wind or another force."), N_("In the air, it is pushed back.")),
    "dead": Description(
        PATHFINDER["dead"].summary,
        PATHFINDER["dead"].reminder,
        (N_("Death comes at {dead_at} hp, at Constitution 0, or outright from a spell, an effect or massive damage."),),
    ),
    "disabled": Description(
        PATHFINDER["disabled"].summary,
        PATHFINDER["disabled"].reminder,
        (
            PATHFINDER["disabled"].more[0],
            N_(
                "Below 0 hp it heals normally if tended. Alone, each day has a {recover_chance}% chance to start the "
                "healing, and else costs {hit_points_lost} hp."
            ),
        ),
    ),
    "dying": Description(
        PATHFINDER["dying"].summary,
        N_(
            "Each round it has a {stabilize_chance}% chance of becoming stable, and else loses {hit_points_lost} hp. "
            "It is dead at {dead_at} hp."
        ),
    ),
    "energy-drained": Description(
        PATHFINDER["energy-drained"].summary,
        PATHFINDER["energy-drained"].reminder,
        (
            N_(
                "Each also gives {saves} to saves and {checks} to checks. Their number follows a colon: "
                "energy-drained:2."
            ),
        ),
    ),
    "flat-footed": Description(
        N_("No Dex bonus to AC, no attacks of opportunity."), PATHFINDER["flat-footed"].reminder
    ),
    "grappled": Description(
        N_("Held in place; no Dex bonus to AC against others."),
        N_("It threatens no square. Against the one that it grapples, it keeps its Dex bonus."),
        (_CASTING,),
    ),
    "incorporeal": Description(
        PATHFINDER["incorporeal"].summary,
        N_(
            "Mundane attacks do nothing. Magic weapons, spells, spell-like and supernatural effects have a "
            "{incorporeal_chance}% chance of dealing no damage. Force effects and all that is incorporeal deal it all."
        ),
    ),
    "knocked-down": Description(N_("Thrown prone by the wind."), N_("In the air, it is pushed back.")),
    "pinned": Description(
        N_("Held fast; Dex 0, and {ac_melee} AC in melee against others."),
        (Able(N_("It is not helpless, and may try to break free."), ("physical-action", "standard-action")),),
        (N_("It replaces grappled. No spell with a somatic or material component."), _CASTING),
    ),
    "stable": Description(
        PATHFINDER["stable"].summary,
        N_(
            "Each hour it has a {wake_chance}% chance of waking, disabled. Else it loses {hit_points_lost} hp, unless"
            " tended."
        ),
    ),
    "stunned": Description(PATHFINDER["stunned"].summary, PATHFINDER["stunned"].reminder),
    "turned": Description(
        N_("Flees for {rounds} rounds."), N_("It keeps away from whoever turned it, or cowers if it cannot.")
    ),
}


def figures(tables: Tables) -> dict[str, str]:
    """For the braces of those descriptions."""
    table = tables[ConditionTable]
    behaviours = (f"{low:02}–{high} {_(BEHAVIOURS[name])}" for name, (low, high) in table.confusion.items())
    own = {name: number(one) if isinstance(one, int) else str(one) for name, one in asdict(table.figures).items()}
    return own | {"dead_at": number(-dead_at(tables)), "confusion": _("; ").join(behaviours)}


def is_borrowed(key: str, tables: Tables) -> bool:
    return key in tables[ConditionTable].borrowed
