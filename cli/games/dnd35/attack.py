from meneuse.cli.declare import Call, Command, Failing, Known, Role, argument, at_most_one, option
from meneuse.cli.games.d20 import attack as shared
from meneuse.cli.games.d20 import known
from meneuse.cli.games.d20.exchange import SWING_WORDS
from meneuse.cli.games.d20.options import VS_WHILE
from meneuse.cli.games.d20.rulings import ORDER_FILLED, REDUCTION
from meneuse.cli.games.d20.totals import with_total
from meneuse.cli.games.dnd35 import options
from meneuse.cli.games.dnd35.actions import charge_path
from meneuse.cli.games.dnd35.rolls import (
    CRITICAL_RULING,
    DEFENSIVE_CHARGE_RULING,
    MASSIVE_RULING,
    NATURAL_RULING,
    ROLL_WORDS,
    own_ac,
)
from meneuse.cli.output import N_, Page, Words, _
from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.dnd35.attack import Attack, attack
from meneuse.rules.dnd35.fighter import FighterTable
from meneuse.rules.dnd35.tables import own_tables

WORDS: Words = {
    "hit": N_("target hit"),
    "miss": N_("no hit"),
    **{key: word for key, word in SWING_WORDS.items() if key not in ("hit", "miss")},
    **ROLL_WORDS,
    "defensive": N_("on the defensive"),
}


def show(page: Page, result: Attack, call: Call, charge: bool, defensive: bool, vs_block: StatBlock) -> None:
    shared.show(page, result, call)
    may_be_shocked = "massive-damage" not in vs_block.defences.immune
    lethal = 0 if result.nonlethal else (result.damage or 0) - result.nonlethal_part
    if result.outcome == "miss":
        page.verdict(_("The attack misses"), "bad")
    elif result.damage is None and result.outcome == "hit":
        page.verdict(_("Hit: roll the damage"), "good")
    elif may_be_shocked and lethal >= page.tables[FighterTable].massive_damage:
        dc = page.tables[FighterTable].massive_damage_dc
        page.say(_("Massive damage: a target that lives through it owes a Fortitude save, DC {dc}, or dies.", dc=dc))
    page.say(own_ac(result.ac_change), _("Combat Expertise stacks with fighting defensively.") if defensive else "")
    if charge:
        page.say(_("A charge takes the full round."), charge_path(page.tables))
    if charge and defensive:
        page.assume(DEFENSIVE_CHARGE_RULING)


def _is_final(one: Role[Fighter]) -> bool:
    """An AC that is typed holds all that the scene knows, unless the line speaks of conditions."""
    return "ac" in one.typed and "vs_conditions" not in one.typed


def _set_aside(one: Role[Fighter]) -> str:
    if _is_final(one) and (one.counted or any(boost.ac for boost in one.health.boosts)):
        return _("With --ac, the conditions and effects of {name} in the scene are left out.", name=one.name)
    return ""


def _sides(who: Role[Fighter] | None, on: Role[Fighter] | None) -> dict[str, object]:
    """The rule starts from the usual AC, and not from the one that the scene shows."""
    found = known.sides(who, on)
    if on and _is_final(on):
        return found | {"vs_conditions": (), "vs_boosts": ()}
    return found | ({"ac": on.fighter.ac} if on and "ac" not in on.typed else {})


_AC: Known[Fighter] = Known(known.MELEE_AC.read, "--ac N", _set_aside)

_COMMAND = Command(
    attack,
    show,
    title=N_("Attacking, charging or on the defensive"),
    summary=N_("Attack, perhaps charging or on the defensive."),
    details=[
        N_(
            "A d20 plus the bonus must reach the AC; a 1 always misses and a 20 always hits. A charge gives "
            "+2 to hit and -2 to the attacker's AC, and fighting defensively -4 to hit and +2 to AC."
        ),
        N_(
            "Give the usual bonus and damage: the conditions change them. Dice: the d20, the "
            "d100 of a miss chance, the d20 that confirms a threat, then the damage and the extra dice."
        ),
        shared.AGAINST_DEFENCES,
    ],
    value=N_("miss, hit or critical."),
    examples=[
        "dnd attack 5 --ac 17",
        "dnd attack 5 --ac 17 --charge -d 10",
        "dnd attack 5 --ac 17 --defensive --odds",
        "dnd attack 5 --ac 15 --while shaken --damage 1d8+3/19-20",
    ],
    parameters=[
        argument(N_("BONUS"), N_("The attacker's attack bonus."), who=known.USUAL),
        option("--ac --ca", N_("The defender's AC."), on=_AC),
        options.CHARGE,
        options.DEFENSIVE,
        shared.RANGED,
        *shared.WHILE,
        VS_WHILE,
        shared.VS_DEXTERITY,
        *shared.WEAPON,
    ],
    checks=[*shared.CHECKS, at_most_one("charge", "ranged")],
    from_scene=_sides,
    acts=True,
    words=WORDS,
    fails=Failing(("miss",)),
    errors=shared.ERRORS,
    odds=["damage"],
    rulings=[NATURAL_RULING, DEFENSIVE_CHARGE_RULING, CRITICAL_RULING, MASSIVE_RULING, REDUCTION, ORDER_FILLED],
    keywords="hit toucher frapper AC CA armour class classe d'armure",
    tables=["attack", "d20", "grid"],
    own_tables=own_tables,
)
COMMAND = with_total(_COMMAND, "bonus")
