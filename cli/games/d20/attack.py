"""An attack whose numbers are on the line: what `pf attack` and `dnd attack` share."""

from collections.abc import Callable, Iterable

from meneuse.cli.declare import SCORE, Call, at_most_one, flag, needs, option
from meneuse.cli.errors import lacking
from meneuse.cli.games.d20 import known, options, rulings, weapons
from meneuse.cli.games.d20.exchange import AILMENT_ERRORS, CANNOT_CHARGE, OUTCOMES
from meneuse.cli.games.d20.views.ailments import show_exposures
from meneuse.cli.games.d20.views.condition_names import naming_condition
from meneuse.cli.games.d20.views.defences import SOURCE
from meneuse.cli.games.d20.views.rolls import ask_for_score, effort_text, show_conditions, show_steps
from meneuse.cli.output import N_, Page, _, capital, damage_text, headed, signed
from meneuse.rules.d20.attacks.attack import Attack
from meneuse.rules.d20.attacks.blow import Blow
from meneuse.rules.d20.attacks.tactics import Plan
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.fighters.matchup import Matchup, line_matchup
from meneuse.tables import Tables

_ATTACKER_NOTES = {
    "broken": N_("Broken is an item's condition: for a broken weapon, give --broken."),
    "confused": N_("Confused, it attacks only as its d100 allows, or to strike back."),
    "frightened": N_("Frightened, it fights only if it cannot flee."),
}
_TARGET_NOTES = {
    "confused": N_("If still confused on its next turn, the target turns on this attacker."),
    "dead": N_("The target is already dead."),
    "fascinated": N_("The attack ends the target's fascination."),
}
_LIMITS = {
    "two-handed-action": N_("It cannot use a weapon that takes both hands."),
    "full-round-action": N_("It cannot make a full attack."),
}


def show(page: Page, result: Attack, call: Call) -> None:
    plan, blow, *rolls = page.record
    assert isinstance(plan, Plan) and isinstance(blow, Blow)
    sides, hit = plan.sides, result.outcome != "miss"
    verdict = capital(_(OUTCOMES[result.outcome]))
    if hit and result.damage is not None:
        verdict = headed(verdict, damage_text(result.damage, result.nonlethal))
    page.verdict(verdict, "good" if hit else "bad")
    show_conditions(page, _("attacker"), sides.attacker_state.conditions)
    show_conditions(page, _("target"), sides.target_state.conditions)
    page.record = [blow.to_hit, blow.ac, *rolls]
    show_steps(page)
    if hit:
        _show_hit(page, result, call, plan, blow)
    page.say(*hindrance_texts(sides, blow.strike.ranged), effort_text(result.hp_lost))
    page.say(
        *target_texts(sides),
        _("The target is open to sneak attacks, and to mj pf coup-de-grace.") if sides.exposed else "",
    )
    if not call.knows("vs_dexterity") and sides.target.stat_block.off_guard is None:
        if sides.target_state.dexterity == 0:
            ask_for_score(page, "--vs-dex")
        elif sides.denies_dexterity:
            page.note(_("The target loses any Dex bonus to AC: give --vs-dex to count it."))
    if wear := result.worn + result.spent:
        from meneuse.cli.games.d20.views.actions import effects_texts

        page.row(_("effects"), ", ".join(effects_texts(page, wear, 1)))
    rulings.tell_order(page, call)


def _show_hit(page: Page, result: Attack, call: Call, plan: Plan, blow: Blow) -> None:
    sides, source, sneaks = plan.sides, plan.source(blow.strike), plan.tactics.sneak is not None
    show_exposures(page, result.exposures, call, plan.target)
    if result.damage is None:
        change, critical = sum(term.amount for term in blow.modifiers), result.outcome == "critical"
        page.say(
            _("Roll the damage ×{times}, modifiers included.", times=result.multiplier) if critical else "",
            _("Each damage roll is at {change}.", change=signed(change)) if change else "",
        )
    if sides.source_matters and result.damage is None:
        page.say(_("The target is incorporeal: give --damage and --source to count that."))
    elif sides.source_matters and source == "mundane" and not call.has("source"):
        page.say(_("If the attack is magical, give --source magic or force."))
    if sneaks and not sides.allows_sneak:
        page.say(_("No sneak attack dice: the target has concealment."))
    if not sides.has_vitals(source):
        page.say(_("An incorporeal target takes no critical hit and no sneak attack, unless --source is ghost-touch."))
    elif result.damage is not None:
        page.say(vitals_text(not sides.takes_criticals(source), sneaks and not sides.takes_sneak(source), sides))


def vitals_text(no_critical: bool, no_sneak: bool, sides: Matchup) -> str:
    critical = _("The target takes no critical hit.") if no_critical else ""
    sneak = _("The target takes no sneak attack.") if no_sneak and sides.allows_sneak else ""
    return f"{critical} {sneak}".strip()


def hindrance_texts(sides: Matchup, shoots: bool, limits: Iterable[str] = _LIMITS) -> list[str]:
    """`limits` are the actions that the attack may be."""
    attacker = sides.attacker_state
    crossbow = shoots and "shoot-without-crossbow" in attacker.cannot
    return [
        _("This shot is possible only with a crossbow.") if crossbow else "",
        *(_(_LIMITS[action]) for action in limits if action in attacker.cannot),
        *(_(text) for key, text in _ATTACKER_NOTES.items() if key in attacker.conditions),
    ]


def target_texts(sides: Matchup) -> list[str]:
    texts = [_(text) for key, text in _TARGET_NOTES.items() if key in sides.target_state.conditions]
    held = "grappled" in sides.attacker_state.conditions and {"grappled", "pinned"} & set(sides.target_state.conditions)
    if held and sides.tables[ConditionTable].GAME == "dnd35":
        texts.append(_("This AC is against others than its grappler: for that one, give the conditions in --vs-while."))
    return texts


CANNOT_ATTACK = N_("--while: a creature that is {condition} cannot attack.")
ERRORS = {**weapons.ERRORS, **AILMENT_ERRORS}
AGAINST_DEFENCES = N_(
    "With --on, the damage meets the target's defences as in mj attack. The weapon is what --type says, or else the "
    "one on the sheet of --who that has those dice, or else its first. An energy, like plus 1d6 fire, passes damage "
    "reduction."
)

RANGED = flag("--ranged --distance", N_("A ranged attack, not a melee one."))
STRENGTH = option(
    "--str", N_("Its usual Strength score, which conditions may lower; 10 unless given."), SCORE, who=known.STR
)
WHILE = [options.WHILE, STRENGTH, options.DEXTERITY]
VS_DEXTERITY = option(
    "--vs-dex --contre-dex",
    N_("The target's usual Dexterity score; 10 unless given."),
    SCORE,
    name="vs_dexterity",
    on=known.DEX,
)
FROM = option(
    "--source",
    N_("What deals the damage, against damage reduction or an incorporeal target: magic, or ghost touch."),
    SOURCE,
    N_("SOURCE"),
)
WEAPON = [
    option(
        "--damage --degats",
        N_("The weapon's usual damage: 1d8+3, or 1d8+3/19-20 plus 1d6 fire."),
        weapons.WEAPON_DAMAGE,
    ),
    options.SNEAK,
    weapons.THREAT,
    weapons.MULTIPLIER,
    weapons.CRITICAL,
    options.BROKEN,
    FROM,
    weapons.TYPE,
]


def _check(call: Call, tables: Tables) -> None:
    sides = call.bind(line_matchup)()
    with naming_condition("cannot-attack", CANNOT_ATTACK, tables):
        sides.require("attack")
    if call.given.get("charge"):
        with naming_condition("cannot-charge", CANNOT_CHARGE, tables):
            sides.require("charge")
    if call.has("source") and not sides.bodiless and "on" not in call.names:
        raise lacking("--source", _("--vs-while incorporeal"))
    weapons.assumed_weapon(call, sides)


CHECKS: list[Callable[..., None]] = [
    needs("damage", "sneak", "types"),
    at_most_one("broken", "threat"),
    at_most_one("broken", "multiplier"),
    _check,
]
