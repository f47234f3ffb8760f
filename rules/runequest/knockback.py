"""Shoving an opponent back."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.fight.effects import Aftermath, Boost, become
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.chance import manoeuvre_roll
from meneuse.rules.runequest.check import Level, level_roll, pass_roll, succeeded
from meneuse.rules.runequest.contender import Contender
from meneuse.rules.runequest.resist import resistance_chance
from meneuse.rules.runequest.setbacks import used_up
from meneuse.rules.runequest.situation import DefenceKind, Situation, prepare
from meneuse.rules.runequest.weapons import Swing
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables

KnockbackOutcome = Literal["disarmed", "knocked-down", "pushed", "missed", "rebounded", "fell"]

_WON: dict[Level, KnockbackOutcome] = {"success": "pushed", "special": "knocked-down", "critical": "disarmed"}


class KnockbackTable(Table, frozen=True):
    ID = "runequest/knockback"

    push: Expression
    rebound: Expression
    dex_multiplier: Count


class Knockback(Struct, frozen=True):
    """`metres` is how far the target goes back, or the attacker if `rebounded`. `prone` is the attacker's."""

    outcome: KnockbackOutcome
    chance: int
    metres: int = 0
    target_prone: bool = False
    prone: bool = False
    fumble: bool = False
    denied: tuple[DefenceKind, ...] = ()

    @property
    def value(self) -> KnockbackOutcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath(become("prone", self.prone), become("prone", self.target_prone) + used_up(self.denied))


@checked
def knockback(
    dice: Dice,
    skill: Count,
    modifier: int = 0,
    *,
    strength: Positive,
    siz: Positive,
    dex: Positive,
    target_siz: Positive,
    target_dex: Positive,
    attacker: Contender | None = None,
    defender: Contender | None = None,
    boosts: Sequence[Boost] = (),
    tables: Tables = BUILTIN,
) -> Knockback:
    """An attack, then STR + SIZ against SIZ + DEX, whose level decides."""
    table = tables[KnockbackTable]
    swing, at = prepare(Swing(skill, (("modifiers", modifier),)), Situation(), attacker, defender, tables, boosts)
    blow = manoeuvre_roll(dice, swing, at, tables)
    ending = partial(Knockback, chance=blow.chance, denied=at.denied)
    if not succeeded(blow.level):
        return ending("missed", fumble=blow.level == "fumble")
    chance = resistance_chance(dice, ("str-siz", strength + siz), ("siz-dex", target_siz + target_dex), tables)
    level = level_roll(dice, chance, "resistance", tables)
    if succeeded(level):
        metres = max(0, dice.total(table.push, "metres"))
        return ending(_WON[level], metres=metres, target_prone=level != "success")
    fumble = level == "fumble"
    if not pass_roll(dice, dex * table.dex_multiplier, "dex", tables):
        return ending("fell", prone=True, fumble=fumble)
    return ending("rebounded", metres=max(0, dice.total(table.rebound, "metres")), fumble=fumble)
