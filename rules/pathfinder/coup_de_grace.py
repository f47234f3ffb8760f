"""Finishing off a helpless creature."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Aftermath, become
from meneuse.rules.pathfinder.attack import AttackTable
from meneuse.rules.pathfinder.block import Block
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.pathfinder.damage import Multiplier, critical_of, harm, weapon_damage
from meneuse.rules.pathfinder.matchup import NO_BLOCK
from meneuse.rules.pathfinder.rolls import save_roll
from meneuse.rules.pathfinder.wounded import check_alive
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables

__all__ = ["CoupDeGrace", "coup_de_grace"]


class CoupDeGrace(Struct, frozen=True):
    """`hp` is what the victim has left. `saved` is None if it made no save."""

    outcome: Literal["dead", "alive"]
    damage: int
    nonlethal: bool
    hp: int
    dc: int
    saved: bool | None
    nonlethal_part: int = 0

    @property
    def value(self) -> str:
        return self.outcome

    def aftermath(self) -> Aftermath:
        wounds = harm(self.damage, self.nonlethal_part, self.nonlethal)
        return Aftermath(target=wounds + become("dead", self.saved is False))


@checked
def coup_de_grace(
    dice: Dice,
    damage: Expression | str,
    hp: Signed,
    con: Positive,
    fortitude: Signed,
    *,
    multiplier: Multiplier | None = None,
    sneak: Expression | str | None = None,
    vs_block: Block = NO_BLOCK,
    tables: Tables = BUILTIN,
) -> CoupDeGrace:
    """A sure critical hit, then a save against death. `hp`, `con` and `fortitude` are the victim's.

    With its sheet, `vs_block`, what is lifeless makes no save and is destroyed at 0.
    """
    lifeless = vs_block.nature.lifeless
    check_alive(hp, 0 if lifeless else con)
    sneak = None if "precision" in vs_block.defences.immune else sneak
    table = tables[AttackTable]
    rolls = multiplier or critical_of(damage).multiplier or table.multiplier
    dealt, nonlethal = weapon_damage(dice, damage, rolls, (), sneak, table.least_damage)
    left, wholly = hp - dealt + nonlethal, 0 < nonlethal == dealt
    dc = Added.of("dc", ("base", tables[ConditionTable].figures.coup_de_grace_dc), ("damage", dealt))
    saved = None
    if lifeless:
        return CoupDeGrace("alive" if left > 0 else "dead", dealt - nonlethal, False, left, dc.total, None)
    if left > -con:
        dice.note(dc)
        saved = save_roll(dice, fortitude, dc.total, "fortitude")
    return CoupDeGrace("alive" if saved else "dead", dealt, wholly, left, dc.total, saved, 0 if wholly else nonlethal)
