"""Finishing off a helpless creature."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Aftermath, become, hurt
from meneuse.rules.pathfinder.attack import AttackTable
from meneuse.rules.pathfinder.condition import ConditionTable
from meneuse.rules.pathfinder.damage import Multiplier, weapon_damage
from meneuse.rules.pathfinder.rolls import save_roll
from meneuse.rules.pathfinder.wounded import check_alive
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables

__all__ = ["CoupDeGrace", "coup_de_grace"]


class CoupDeGrace(Struct, frozen=True):
    """`hp` is what the victim has left. `saved` is None if the damage killed it before any save."""

    outcome: Literal["dead", "alive"]
    damage: int
    nonlethal: bool
    hp: int
    dc: int
    saved: bool | None

    @property
    def value(self) -> str:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath(target=hurt(self.damage, nonlethal=self.nonlethal) + become("dead", self.saved is False))


@checked
def coup_de_grace(
    dice: Dice,
    damage: Expression,
    hp: Signed,
    con: Positive,
    fortitude: Signed,
    *,
    multiplier: Multiplier | None = None,
    sneak: Expression | None = None,
    tables: Tables = BUILTIN,
) -> CoupDeGrace:
    """A sure critical hit, then a save against death. `hp`, `con` and `fortitude` are the victim's."""
    check_alive(hp, con)
    table = tables[AttackTable]
    dealt, nonlethal = weapon_damage(dice, damage, multiplier or table.multiplier, (), sneak, table.least_damage)
    left = hp if nonlethal else hp - dealt
    dc = Added.of("dc", ("base", tables[ConditionTable].figures.coup_de_grace_dc), ("damage", dealt))
    saved = None
    if left > -con:
        dice.note(dc)
        saved = save_roll(dice, fortitude, dc.total, "fortitude")
    return CoupDeGrace("alive" if saved else "dead", dealt, nonlethal, left, dc.total, saved)
