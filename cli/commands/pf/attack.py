from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from meneuse.cli.kit import (
    BONUS,
    DICE,
    N_,
    SCORE,
    Call,
    Command,
    Failing,
    Page,
    Plan,
    Refusal,
    Roles,
    Ruling,
    Whole,
    _,
    argument,
    capital,
    flag,
    option,
    signed,
)
from meneuse.cli.views.pathfinder import CONCEALMENT_RULING, CONDITIONS, PUBLISHED, condition_name
from meneuse.cli.views.pathfinder_incorporeal import HALF_RULING, SOURCE
from meneuse.cli.views.pathfinder_rolls import (
    DAMAGE_RULING,
    DAMAGE_WORDS,
    Dexterity,
    Multiplier,
    Sneak,
    While,
    ask_for_score,
    damage_text,
    effort_text,
    show_conditions,
    show_steps,
)
from meneuse.rules.dice import Expression
from meneuse.rules.pathfinder._effects import effect_of, forbidding
from meneuse.rules.pathfinder._rolls import D20
from meneuse.rules.pathfinder.attack import Attack, AttackTable, attack
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, ConditionTable, Effect
from meneuse.rules.pathfinder.incorporeal import Source

if TYPE_CHECKING:
    from meneuse.cli.scene.applying import Stage

_OUTCOMES = {"miss": N_("miss"), "hit": N_("hit"), "critical": N_("critical hit")}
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
_SNEAK_RULING = Ruling(
    "filled",
    N_("A target with concealment, being invisible or attacked blind, takes no sneak attack dice."),
    PUBLISHED,
)
_BODILESS = N_(
    "This counts a critical hit or a sneak attack, which the published rules allow against an "
    "incorporeal target only with a ghost touch weapon."
)
_LIMITS = {
    "two-handed-action": N_("It cannot use a weapon that takes both hands."),
    "full-round-action": N_("It cannot make a full attack."),
}


def _record(stage: "Stage", result: Attack) -> None:
    stage.subject.hurt(result.damage, nonlethal=result.nonlethal)
    stage.actor.hurt(result.hp_lost)


@Command(
    system="pathfinder",
    title=N_("Attacks under conditions"),
    summary=N_("Attack, with the conditions of both sides."),
    details=[
        N_(
            "Give the usual bonus, AC and damage: the conditions change them. Dice: the d20, then after a "
            "hit the d100 of a miss chance (low misses), the d20 that confirms a threat, the damage and the "
            "sneak attack."
        ),
        N_(
            "The AC is taken to hold the whole Dex modifier and no dodge bonus. Lost Strength counts once in "
            "melee damage: adjust the dice yourself for two hands, a bow or a thrown weapon."
        ),
    ],
    value=N_("miss, hit or critical."),
    examples=[
        "pf attack 5 --ac 16 --while shaken --vs-while prone",
        "pf attack 7 --ac 18 --while invisible --vs-dex 16 --damage 1d6+1 --sneak 2d6",
        "pf attack 5 --ac 16 --while blinded --damage 1d8+3 --threat 19 --odds",
        "pf attack 5 --ac 16 --while sickened --damage 1d8+3 -d 20,13,4,5",
    ],
    fails=Failing(("miss",)),
    words={
        **_OUTCOMES,
        **DAMAGE_WORDS,
        "attack": N_("attack roll"),
        "attack-bonus": N_("attack bonus"),
        "ac": N_("AC"),
        "miss-chance": N_("miss chance"),
        "confirmation": N_("confirmation"),
    },
    odds=["damage"],
    rulings=[
        Ruling(
            "filled",
            N_("A natural 1 misses. A natural 20 hits and threatens a critical hit, which a second hit confirms."),
            PUBLISHED,
        ),
        Ruling(
            "filled",
            N_("A miss chance is rolled after a hit. Of several, only the highest counts."),
            PUBLISHED,
        ),
        DAMAGE_RULING,
        CONCEALMENT_RULING,
        _SNEAK_RULING,
        HALF_RULING,
    ],
    keywords="hit toucher critical critique ac ca miss chance camouflage concealment sneak sournoise",
    tables=[AttackTable, ConditionTable],
    roles=Roles(
        who={"conditions": "conditions", "strength": "str", "dexterity": "dex"},
        on={"ac": "ac", "vs_conditions": "conditions", "vs_dexterity": "dex"},
        record=_record,
    ),
)
def run(
    call: Call,
    bonus: Annotated[int, argument(N_("BONUS"), BONUS, N_("The usual attack bonus."))],
    ac: Annotated[int, option("--ac --ca", BONUS, N_("The target's usual AC."))],
    ranged: Annotated[bool, flag("--ranged --distance", N_("A ranged attack, not a melee one."))] = False,
    conditions: While = None,
    strength: Annotated[
        int, option("--str", SCORE, N_("Its usual Strength score, which conditions may lower; 10 unless given."))
    ] = AVERAGE_SCORE,
    dexterity: Dexterity = AVERAGE_SCORE,
    vs_conditions: Annotated[
        Sequence[str] | None,
        option("--vs-while --contre-etat", CONDITIONS, N_("The target's conditions."), N_("CONDITION,…")),
    ] = None,
    vs_dexterity: Annotated[
        int, option("--vs-dex --contre-dex", SCORE, N_("The target's usual Dexterity score; 10 unless given."))
    ] = AVERAGE_SCORE,
    damage: Annotated[
        Expression | None, option("--damage --degats", DICE, N_("The weapon's usual damage: 1d8+3."))
    ] = None,
    sneak: Sneak = None,
    threat: Annotated[
        int | None,
        option(
            "--threat --crit --critique",
            Whole(2, D20),
            N_("The lowest face that threatens a critical hit: 19 for 19–20."),
        ),
    ] = None,
    multiplier: Multiplier = None,
    broken: Annotated[bool, flag("--broken --brisee", N_("The weapon is broken."))] = False,
    source: Annotated[
        Source,
        option(
            "--source",
            SOURCE,
            N_("What deals the damage to an incorporeal target; mundane unless given."),
            N_("SOURCE"),
        ),
    ] = "mundane",
) -> Plan[Attack]:
    tables = call.tables
    call.needs("damage", "sneak", "source")
    call.at_most_one("broken", "threat")
    call.at_most_one("broken", "multiplier")
    attacker = effect_of(conditions or (), tables, strength, dexterity)
    target = effect_of(vs_conditions or (), tables, dexterity=vs_dexterity)
    if cause := forbidding(attacker, "attack", tables):
        message = _("--while: a creature that is {condition} cannot attack.", condition=condition_name(cause, tables))
        raise Refusal("cannot-attack", message)
    bodiless = "incorporeal" in target.conditions
    if "source" in call.given and not bodiless:
        raise Refusal("usage", _("{first} needs {second}.", first="--source", second="--vs-while incorporeal"))

    def show(page: Page, result: Attack) -> None:
        verdict = capital(page.word(result.outcome))
        if result.damage is not None and result.outcome != "miss":
            verdict = _("{name}: {text}", name=verdict, text=damage_text(result.damage, result.nonlethal))
        page.verdict(verdict, "bad" if result.outcome == "miss" else "good")
        show_conditions(page, _("attacker"), attacker.conditions, tables)
        show_conditions(page, _("target"), target.conditions, tables)
        show_steps(page, tables)
        if result.damage is None and result.outcome != "miss":
            _ask_for_damage(page, result, attacker, ranged, tables[ConditionTable].figures.broken_weapon * broken)
        if bodiless and result.outcome != "miss" and "incorporeal" not in attacker.conditions:
            if damage is None:
                page.say(_("The target is incorporeal: pass the damage through mj pf incorporeal."))
            elif "source" not in call.given:
                page.say(_("If the attack is magical, give --source magic or force."))
        sneaked = sneak is not None and result.outcome != "miss"
        if sneaked and result.miss_chance:
            page.say(_("No sneak attack dice: the target has concealment."))
        if bodiless and (result.outcome == "critical" or (sneaked and not result.miss_chance)):
            page.say(_(_BODILESS))
        _show_follow_ups(page, result, attacker, target, ranged)
        if not call.knows("vs_dexterity"):
            if target.dexterity == 0:
                ask_for_score(page, "--vs-dex")
            elif target.loses_dexterity_bonus or attacker.denies_dexterity_bonus:
                page.note(_("The target loses any Dex bonus to AC: give --vs-dex to count it."))

    return Plan(
        lambda dice: attack(
            dice,
            bonus,
            ac,
            ranged=ranged,
            conditions=conditions or (),
            strength=strength,
            dexterity=dexterity,
            vs_conditions=vs_conditions or (),
            vs_dexterity=vs_dexterity,
            damage=damage,
            sneak=sneak,
            threat=threat,
            multiplier=multiplier,
            broken=broken,
            source=source,
            tables=tables,
        ),
        show,
    )


def _ask_for_damage(page: Page, result: Attack, attacker: Effect, ranged: bool, flaw: int) -> None:
    change = flaw + (attacker.modifiers.damage_ranged if ranged else attacker.modifiers.damage_melee)
    page.say(
        _("Roll the damage ×{times}, modifiers included.", times=result.multiplier)
        if result.outcome == "critical"
        else "",
        _("Each damage roll is at {change}.", change=signed(change)) if change else "",
    )


def _show_follow_ups(page: Page, result: Attack, attacker: Effect, target: Effect, ranged: bool) -> None:
    crossbow = ranged and "shoot-without-crossbow" in attacker.cannot
    page.say(
        _("This shot is possible only with a crossbow.") if crossbow else "",
        *(_(text) for action, text in _LIMITS.items() if action in attacker.cannot),
        *(_(text) for key, text in _ATTACKER_NOTES.items() if key in attacker.conditions),
        effort_text(result.hp_lost),
    )
    exposed = "helpless" in target.conditions and not result.miss_chance and "incorporeal" not in target.conditions
    page.say(
        *(_(text) for key, text in _TARGET_NOTES.items() if key in target.conditions),
        _("The target is open to sneak attacks, and to mj pf coup-de-grace.") if exposed else "",
    )
