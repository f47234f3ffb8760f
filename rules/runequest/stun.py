"""Knocking someone out with the flat or the haft of a weapon."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.fight.effects import Aftermath, Boost, become, hurt
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.chance import manoeuvre_roll
from meneuse.rules.runequest.check import Level, succeeded
from meneuse.rules.runequest.contender import Contender
from meneuse.rules.runequest.damage import Weapon, damage_roll
from meneuse.rules.runequest.resist import overcomes
from meneuse.rules.runequest.setbacks import used_up
from meneuse.rules.runequest.situation import DefenceKind, Situation, prepare
from meneuse.rules.runequest.weapons import Swing
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables

StunOutcome = Literal["stunned", "conscious", "missed"]


class StunTable(Table, frozen=True):
    ID = "runequest/stun"

    damage: Count


class Stun(Struct, frozen=True):
    """`damage` is what the target really takes, not what was rolled."""

    outcome: StunOutcome
    chance: int
    level: Level
    location: str | None = None
    damage: int = 0
    target_prone: bool = False
    denied: tuple[DefenceKind, ...] = ()

    @property
    def value(self) -> StunOutcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        fallen = become("unconscious", self.outcome == "stunned") + become("prone", self.target_prone)
        return Aftermath(target=hurt(self.damage, self.location) + fallen + used_up(self.denied))


@checked
def stun(
    dice: Dice,
    skill: Count,
    modifier: int = 0,
    *,
    damage: Expression | str,
    head_hp: Positive,
    bonus: Expression | str | None = None,
    armor: Count = 0,
    head: str = "head",
    attacker: Contender | None = None,
    defender: Contender | None = None,
    boosts: Sequence[Boost] = (),
    tables: Tables = BUILTIN,
) -> Stun:
    """A blow aimed at the head, whose damage past armour is matched against the head's hit points."""
    swing = Swing(skill, (("modifiers", modifier),), Weapon.of(damage, bonus))
    swing, at = prepare(swing, Situation(aim=head), attacker, defender, tables, boosts)
    blow = manoeuvre_roll(dice, swing, at, tables)
    if not succeeded(blow.level):
        return Stun("missed", blow.chance, blow.level, denied=at.denied)
    force = damage_roll(dice, swing.weapon, tables, armor=armor) if swing.weapon else 0
    if not force or not overcomes(dice, ("damage", force), ("head-hp", head_hp), tables):
        return Stun("conscious", blow.chance, blow.level, head, denied=at.denied)
    return Stun("stunned", blow.chance, blow.level, head, tables[StunTable].damage, target_prone=True, denied=at.denied)
