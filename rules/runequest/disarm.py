"""A blow at a weapon, to damage it, knock it away or wrench it free."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Boost
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.chance import manoeuvre_roll
from meneuse.rules.runequest.check import Level, succeeded
from meneuse.rules.runequest.contender import Contender
from meneuse.rules.runequest.damage import DamageKind, Weapon, at_least_nil, damage_roll
from meneuse.rules.runequest.resist import overcomes
from meneuse.rules.runequest.situation import Situation, prepare
from meneuse.rules.runequest.weapons import Swing
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables

Method = Literal["damage", "drop", "entangle"]
DisarmOutcome = Literal[
    "missed", "struck", "intact", "damaged", "held", "dropped", "knocked-away", "entangled", "snatched", "reversed"
]


class DisarmTable(Table, frozen=True):
    ID = "runequest/disarm"

    per_rank: Count
    last_listed_rank: Count
    two_handed_strength: Fraction
    flight: Expression

    def grip(self, strength: int, two_handed: bool) -> int:
        return ceil(strength * self.two_handed_strength) if two_handed else strength


class Disarm(Struct, frozen=True):
    """`struck` is a hit that lacked the numbers to go further, and `reversed` costs the attacker their own weapon.

    `weapon_damage` is what the target's weapon loses, `weapon_hp` what it has left, and `metres` how far it lands.
    """

    outcome: DisarmOutcome
    chance: int
    level: Level
    weapon_damage: int = 0
    weapon_hp: int | None = None
    metres: int | None = None

    @property
    def value(self) -> DisarmOutcome:
        return self.outcome


@checked
def disarm(
    dice: Dice,
    skill: Count,
    modifier: int = 0,
    *,
    how: Method,
    target_sr: Count,
    own_sr: Count = 0,
    damage: Expression | str | None = None,
    bonus: Expression | str | None = None,
    kind: DamageKind = "slash",
    weapon_hp: Count | None = None,
    strength: Positive | None = None,
    target_strength: Positive | None = None,
    two_handed: bool = False,
    attacker: Contender | None = None,
    defender: Contender | None = None,
    boosts: Sequence[Boost] = (),
    tables: Tables = BUILTIN,
) -> Disarm:
    """Strike ranks are the weapons'. Without the two numbers that its method needs, it stops at the hit."""
    needs: dict[Method, dict[str, object]] = {
        "damage": {"damage": damage, "weapon_hp": weapon_hp},
        "drop": {"damage": damage, "target_strength": target_strength},
        "entangle": {"strength": strength, "target_strength": target_strength},
    }
    missing = [name for name, given in needs[how].items() if given is None]
    if len(missing) == 1:
        raise RuleError("missing-value", name=missing[0])
    weapon = None if damage is None else Weapon.of(damage, bonus, kind)
    if weapon and how == "damage":
        weapon.bounded()
    table = tables[DisarmTable]

    terms = ("modifiers", modifier), ("weapon-ranks", -table.per_rank * max(0, target_sr - own_sr))
    at = Situation(aim=None if how == "damage" else "weapon")
    swing, at = prepare(Swing(skill, terms, weapon), at, attacker, defender, tables, boosts)
    blow, weapon = manoeuvre_roll(dice, swing, at, tables), swing.weapon
    chance, level = blow.chance, blow.level
    if not succeeded(level):
        return Disarm("missed", chance, level)
    if how == "entangle":
        return Disarm(_entangle(dice, level, strength, target_strength, tables), chance, level)
    if how == "damage" and weapon and weapon_hp is not None:
        dealt = damage_roll(dice, weapon, tables, level=level)
        lost = at_least_nil(dice, Added.of("weapon-damage", ("damage", dealt), ("weapon-hp", -weapon_hp)))
        return Disarm("damaged" if lost else "intact", chance, level, lost, max(0, weapon_hp - lost))
    if how == "drop" and weapon and target_strength:
        force, grip = damage_roll(dice, weapon, tables), table.grip(target_strength, two_handed)
        if not overcomes(dice, ("damage", force), ("grip" if two_handed else "str", grip), tables):
            return Disarm("held", chance, level)
        if grip > force:
            return Disarm("dropped", chance, level, metres=0)
        return Disarm("knocked-away", chance, level, metres=max(0, dice.total(table.flight, "metres")))
    return Disarm("struck", chance, level)


def _entangle(dice: Dice, level: Level, ours: int | None, theirs: int | None, tables: Tables) -> DisarmOutcome:
    if level == "success":
        return "held"
    if ours is None or theirs is None:
        return "struck"
    if overcomes(dice, ("str", ours), ("str", theirs), tables):
        return "snatched"
    return "reversed" if overcomes(dice, ("str", theirs), ("str", ours), tables, "pull-back") else "entangled"
