"""An attack roll, under the conditions of both sides."""

from collections.abc import Sequence

from meneuse.rules.d20.attacks.attack import Attack, Weapon, settle
from meneuse.rules.d20.attacks.damage import Multiplier
from meneuse.rules.d20.attacks.edition import Edition, Stance, Threat
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, Conditions
from meneuse.rules.d20.defences.incorporeal import Source
from meneuse.rules.d20.fighters.matchup import NO_BLOCK, matchup
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Term
from meneuse.rules.fight.effects import Boost
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables

__all__ = ["AttackTable", "attack"]


class AttackTable(Table, frozen=True):
    ID = "pathfinder/attack"

    threat: Threat
    multiplier: Multiplier
    least_damage: Count
    charge: Stance = Stance(2, -2)

    @property
    def edition(self) -> Edition:
        return Edition(self.threat, self.multiplier, self.least_damage, least_is_nonlethal=True)


@checked
def attack(
    dice: Dice,
    bonus: Signed,
    ac: Signed,
    *,
    ranged: bool = False,
    conditions: Conditions = (),
    strength: int = AVERAGE_SCORE,
    dexterity: int = AVERAGE_SCORE,
    vs_conditions: Conditions = (),
    vs_dexterity: int = AVERAGE_SCORE,
    damage: Expression | str | None = None,
    sneak: Expression | str | None = None,
    threat: Threat | None = None,
    multiplier: Multiplier | None = None,
    broken: bool = False,
    source: Source = "mundane",
    boosts: Sequence[Boost] = (),
    vs_boosts: Sequence[Boost] = (),
    vs_block: StatBlock = NO_BLOCK,
    tables: Tables = BUILTIN,
) -> Attack:
    """The bonus, the AC, the scores and the damage are the usual ones, before any condition.

    `threat` and `multiplier` stand in place of those printed with the damage, and a `broken` weapon loses both.
    `source` matters against an incorporeal target. A miss chance is concealment, which rules out the `sneak` dice.
    The target's sheet, `vs_block`, says what it loses when flat-footed and whether it has vital spots.
    """
    sides = matchup(conditions, strength, dexterity, vs_conditions, vs_dexterity, tables, boosts, vs_boosts, vs_block)
    weapon = Weapon(ranged, damage, sneak, threat, multiplier, broken, source)
    return settle(dice, tables[AttackTable].edition, sides, (Term("base", bonus),), ac, weapon)
