"""An attack roll, under the conditions of both sides."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.dice import Bands, Dice, Expression
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.facts import Added, Term
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.pathfinder._damage import MAX_MULTIPLIER, weapon_damage
from meneuse.rules.pathfinder._effects import Conditions, effect_of, effort_cost, forbidding
from meneuse.rules.pathfinder._rolls import D20, Checked, at_least, face_needed, risk_roll
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, ConditionTable, Effect, ability_modifier
from meneuse.rules.pathfinder.incorporeal import Source, check_source, incorporeal
from meneuse.tables import BUILTIN, Count, Table, Tables

__all__ = ["Attack", "AttackTable", "attack"]

Outcome = Literal["miss", "hit", "critical"]


class AttackTable(Table, frozen=True):
    ID = "pathfinder/attack"

    threat: Annotated[int, Meta(ge=2, le=D20)]
    multiplier: Annotated[int, Meta(ge=1, le=MAX_MULTIPLIER)]
    least_damage: Count


class Attack(Struct, frozen=True):
    """`bonus` and `ac` are the final ones. `damage` is None if no dice were given for it.

    `hp_lost` is what the effort costs a disabled attacker.
    """

    outcome: Outcome
    bonus: int
    ac: int
    miss_chance: int
    multiplier: int
    damage: int | None
    nonlethal: bool
    hp_lost: int

    @property
    def value(self) -> Outcome:
        return self.outcome


def attack(
    dice: Dice,
    bonus: int,
    ac: int,
    *,
    ranged: bool = False,
    conditions: Conditions = (),
    strength: int = AVERAGE_SCORE,
    dexterity: int = AVERAGE_SCORE,
    vs_conditions: Conditions = (),
    vs_dexterity: int = AVERAGE_SCORE,
    damage: Expression | None = None,
    sneak: Expression | None = None,
    threat: int | None = None,
    multiplier: int | None = None,
    broken: bool = False,
    source: Source = "mundane",
    tables: Tables = BUILTIN,
) -> Attack:
    """The bonus, the AC, the scores and the damage are the usual ones, before any condition.

    A `broken` weapon loses its own `threat` and `multiplier`. `source` matters against an incorporeal target.
    A miss chance is concealment, which rules out the `sneak` dice.
    """
    check_range("bonus", bonus, -MAX_NUMBER)
    check_range("ac", ac, -MAX_NUMBER)
    check_range("threat", threat, 2, D20)
    check_range("multiplier", multiplier, 1, MAX_MULTIPLIER)
    check_source(source)
    table = tables[AttackTable]
    attacker = effect_of(conditions, tables, strength, dexterity)
    target = effect_of(vs_conditions, tables, dexterity=vs_dexterity)
    if cause := forbidding(attacker, "attack", tables):
        raise RuleError("cannot-attack", condition=cause)
    threat = table.threat if broken or threat is None else threat
    multiplier = table.multiplier if broken or multiplier is None else multiplier
    reach = "ranged" if ranged else "melee"
    flaws = (Term("broken", tables[ConditionTable].figures.broken_weapon),) if broken else ()

    to_hit = Added("attack-bonus", (Term("base", bonus), *attacker.sources.get(f"attack_{reach}", ()), *flaws))
    defence = Added("ac", (Term("base", ac), *target.sources.get(f"ac_{reach}", ()), *_surprise(attacker, target)))
    for added in (to_hit, defence):
        if len(added.terms) > 1:
            dice.note(added)
    bonus, ac = to_hit.total, defence.total
    miss_chance = max(attacker.miss_chance, target.concealment)
    outcome = _roll_to_hit(dice, bonus, ac, threat, miss_chance)

    dealt, nonlethal = None if damage is None else 0, False
    if damage is not None and outcome != "miss":
        rolls = multiplier if outcome == "critical" else 1
        modifiers = (*attacker.sources.get(f"damage_{reach}", ()), *flaws)
        dealt, nonlethal = weapon_damage(
            dice, damage, rolls, modifiers, None if miss_chance else sneak, table.least_damage
        )
        if "incorporeal" in target.conditions:
            harm = incorporeal(dealt, "force" if "incorporeal" in attacker.conditions else source, tables=tables)
            dice.note(harm)
            dealt, nonlethal = harm.damage, nonlethal and harm.damage > 0
    return Attack(outcome, bonus, ac, miss_chance, multiplier, dealt, nonlethal, effort_cost(attacker, tables))


def _surprise(attacker: Effect, target: Effect) -> tuple[Term, ...]:
    """The Dexterity bonus that the attacker takes from a target that still had one."""
    lost = ability_modifier(target.dexterity)
    if attacker.denies_dexterity_bonus and not target.loses_dexterity_bonus and lost > 0:
        return (Term("dexterity-bonus", -lost),)
    return ()


def _roll_to_hit(dice: Dice, bonus: int, ac: int, threat: int, miss_chance: int) -> Outcome:
    needed = face_needed(ac - bonus, one_fails=True, twenty_succeeds=True)
    outcome = dice.pick(_faces(needed, threat), "attack")
    dice.note(Checked((bonus,), ac, outcome != "miss", against_ac=True))
    if outcome == "miss" or risk_roll(dice, miss_chance, "miss-chance"):
        return "miss"
    if outcome == "hit":
        return "hit"
    confirmed = dice.pick(at_least(needed), "confirmation")
    dice.note(Checked((bonus,), ac, confirmed, against_ac=True))
    return "critical" if confirmed else "hit"


@cache
def _faces(needed: int, threat: int) -> Bands[Outcome]:
    """A face that would threaten must still hit."""
    return Bands(D20, [(needed - 1, "miss"), (threat - 1, "hit"), (D20, "critical")])
