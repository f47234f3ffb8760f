"""An attack whose numbers are on the line: what `pf attack` and `dnd attack` share."""

from collections.abc import Callable, Iterable
from typing import Protocol

from meneuse.cli.declare import SCORE, Call, at_most_one, filled, flag, needs, option
from meneuse.cli.errors import lacking
from meneuse.cli.games.d20 import options, traits, weapons
from meneuse.cli.games.d20.views.condition_names import CONCEALMENT_RULING, CONDITIONS, PUBLISHED, naming_condition
from meneuse.cli.games.d20.views.defences import HALF_RULING, SOURCE
from meneuse.cli.games.d20.views.rolls import DAMAGE_WORDS, ask_for_score, effort_text, show_conditions, show_steps
from meneuse.cli.output import N_, Page, Words, _, capital, damage_text, headed, signed
from meneuse.rules.d20.attacks.attack import Attack
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.defences.incorporeal import Source
from meneuse.rules.d20.fighters.matchup import Matchup, matchup, weapon_flaws
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.dice import Expression
from meneuse.tables import Tables

OUTCOMES = {"miss": N_("miss"), "hit": N_("hit"), "critical": N_("critical hit")}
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
WORDS: Words = {
    **OUTCOMES,
    **DAMAGE_WORDS,
    "attack": N_("attack roll"),
    "attack-bonus": N_("attack bonus"),
    "ac": N_("AC"),
    "miss-chance": N_("miss chance"),
    "no-body": N_("incorporeal target"),
    "confirmation": N_("confirmation"),
}


class _Made(Protocol):
    """The result of either game's attack."""

    @property
    def outcome(self) -> str: ...
    @property
    def damage(self) -> int | None: ...
    @property
    def multiplier(self) -> int: ...
    @property
    def hp_lost(self) -> int: ...


def show(page: Page, result: Attack, call: Call) -> None:
    call.bind(show_attack, 3)(page, result, result.nonlethal)


def show_attack(
    page: Page,
    result: _Made,
    nonlethal: bool,
    call: Call,
    ranged: bool,
    sneak: Expression | None,
    broken: bool,
    source: Source,
) -> None:
    sides = call.bind(matchup)()
    verdict = capital(_(OUTCOMES[result.outcome]))
    if result.damage is not None and result.outcome != "miss":
        verdict = headed(verdict, damage_text(result.damage, nonlethal))
    page.verdict(verdict, "bad" if result.outcome == "miss" else "good")
    show_conditions(page, _("attacker"), sides.attacker.conditions)
    show_conditions(page, _("target"), sides.target.conditions)
    show_steps(page)
    if result.damage is None and result.outcome != "miss":
        terms = sides.damage_terms(ranged, weapon_flaws(broken, page.tables))
        _ask_for_damage(page, result, sum(term.amount for term in terms))
    if sides.source_matters and result.outcome != "miss":
        if result.damage is None:
            page.say(_("The target is incorporeal: give --damage and --source to count that."))
        elif not call.has("source"):
            page.say(_("If the attack is magical, give --source magic or force."))
    sneaked = sneak is not None and result.outcome != "miss"
    if sneaked and not sides.allows_sneak:
        page.say(_("No sneak attack dice: the target has concealment."))
    if result.outcome != "miss" and not sides.has_vitals(source):
        page.say(_("An incorporeal target takes no critical hit and no sneak attack, unless --source is ghost-touch."))
    elif result.outcome != "miss" and result.damage is not None:
        page.say(vitals_text(not sides.takes_criticals(source), sneaked and not sides.takes_sneak(source), sides))
    _show_follow_ups(page, result, sides, ranged)
    if not call.knows("vs_dexterity") and sides.vs_block.off_guard is None:
        if sides.target.dexterity == 0:
            ask_for_score(page, "--vs-dex")
        elif sides.denies_dexterity:
            page.note(_("The target loses any Dex bonus to AC: give --vs-dex to count it."))


def _ask_for_damage(page: Page, result: _Made, change: int) -> None:
    page.say(
        _("Roll the damage ×{times}, modifiers included.", times=result.multiplier)
        if result.outcome == "critical"
        else "",
        _("Each damage roll is at {change}.", change=signed(change)) if change else "",
    )


def vitals_text(no_critical: bool, no_sneak: bool, sides: Matchup) -> str:
    critical = _("The target takes no critical hit.") if no_critical else ""
    sneak = _("The target takes no sneak attack.") if no_sneak and sides.allows_sneak else ""
    return f"{critical} {sneak}".strip()


def hindrance_texts(sides: Matchup, shoots: bool, limits: Iterable[str] = _LIMITS) -> list[str]:
    """`limits` are the actions that the attack may be."""
    attacker = sides.attacker
    crossbow = shoots and "shoot-without-crossbow" in attacker.cannot
    return [
        _("This shot is possible only with a crossbow.") if crossbow else "",
        *(_(_LIMITS[action]) for action in limits if action in attacker.cannot),
        *(_(text) for key, text in _ATTACKER_NOTES.items() if key in attacker.conditions),
    ]


def target_texts(sides: Matchup) -> list[str]:
    texts = [_(text) for key, text in _TARGET_NOTES.items() if key in sides.target.conditions]
    held = "grappled" in sides.attacker.conditions and {"grappled", "pinned"} & set(sides.target.conditions)
    if held and sides.tables[ConditionTable].GAME == "dnd35":
        texts.append(_("This AC is against others than its grappler: for that one, give the conditions in --vs-while."))
    return texts


def _show_follow_ups(page: Page, result: _Made, sides: Matchup, ranged: bool) -> None:
    page.say(*hindrance_texts(sides, ranged), effort_text(result.hp_lost))
    page.say(
        *target_texts(sides),
        _("The target is open to sneak attacks, and to mj pf coup-de-grace.") if sides.exposed else "",
    )


CANNOT_ATTACK = N_("--while: a creature that is {condition} cannot attack.")

RANGED = flag("--ranged --distance", N_("A ranged attack, not a melee one."))
STRENGTH = option(
    "--str", N_("Its usual Strength score, which conditions may lower; 10 unless given."), SCORE, who=traits.STR
)
WHILE = [options.WHILE, STRENGTH, options.DEXTERITY]
VS_WHILE = option(
    "--vs-while --contre-etat",
    N_("The target's conditions."),
    CONDITIONS,
    N_("CONDITION,…"),
    name="vs_conditions",
    on=traits.CONDITIONS,
)
VS_DEXTERITY = option(
    "--vs-dex --contre-dex",
    N_("The target's usual Dexterity score; 10 unless given."),
    SCORE,
    name="vs_dexterity",
    on=traits.DEX,
)
BROKEN = flag("--broken --brisee", N_("The weapon is broken."))
FROM = option(
    "--source", N_("What deals the damage to an incorporeal target; mundane unless given."), SOURCE, N_("SOURCE")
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
    BROKEN,
    FROM,
]


def _check(call: Call, tables: Tables) -> None:
    with naming_condition("cannot-attack", CANNOT_ATTACK, tables):
        sides = call.bind(matchup)()
    if call.has("source") and not sides.bodiless:
        raise lacking("--source", _("--vs-while incorporeal"))


def _warn_of_defences(call: Call) -> None:
    """Such a line does not say what the weapon is."""
    block = call.derived.get("vs_block")
    if not call.has("damage") or not isinstance(block, StatBlock):
        return
    from meneuse.rules.d20.defences.reduction import PHYSICAL, WEAPONLESS

    own, typed = block.defences, {*PHYSICAL, *WEAPONLESS, "weapon-damage"} - {"poison", "disease", "negative"}
    if own.dr or own.resist or own.vulnerable or typed.intersection(own.immune):
        message = _(
            "This damage does not count the defences of {name}, such as damage reduction. mj attack and mj scene hurt "
            "--type do.",
            name=call.names["on"],
        )
        call.warnings.append(message)


CHECKS: list[Callable[..., None]] = [
    needs("damage", "sneak"),
    at_most_one("broken", "threat"),
    at_most_one("broken", "multiplier"),
    _check,
    _warn_of_defences,
]
RULINGS = [
    filled(N_("A miss chance is rolled after a hit. Of several, only the highest counts."), PUBLISHED),
    CONCEALMENT_RULING,
    filled(N_("A target with concealment, being invisible or attacked blind, takes no sneak attack dice."), PUBLISHED),
    filled(
        N_("An incorporeal target takes no critical hit and no sneak attack, unless the weapon has ghost touch."),
        PUBLISHED,
    ),
    HALF_RULING,
]
