"""An attack roll, under the conditions of both sides."""

from collections.abc import Collection, Sequence

from meneuse.rules.d20.attacks.attack import Attack, line_weapon, strike_once
from meneuse.rules.d20.attacks.blow import Multiplier, Threat
from meneuse.rules.d20.attacks.tactics import Tactics, planned
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, Conditions
from meneuse.rules.d20.defences.reduction import Source
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.fighters.matchup import line_matchup
from meneuse.rules.d20.sheets.stat_block import NO_STAT_BLOCK, StatBlock
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.fight.effects import Boost
from meneuse.rules.pathfinder.exchange import AttackTable
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables

__all__ = ["Attack", "AttackTable", "attack"]


@checked
def attack(
    dice: Dice,
    bonus: Signed,
    ac: Signed,
    *,
    ranged: bool = False,
    conditions: Conditions = (),
    strength: Positive = AVERAGE_SCORE,
    dexterity: Positive = AVERAGE_SCORE,
    vs_conditions: Conditions = (),
    vs_dexterity: Positive = AVERAGE_SCORE,
    damage: Expression | str | None = None,
    sneak: Expression | str | None = None,
    threat: Threat | None = None,
    multiplier: Multiplier | None = None,
    broken: bool = False,
    source: Source | None = None,
    types: Collection[str] = (),
    boosts: Sequence[Boost] = (),
    vs_boosts: Sequence[Boost] = (),
    block: StatBlock = NO_STAT_BLOCK,
    vs_block: StatBlock = NO_STAT_BLOCK,
    defender: Contender | None = None,
    tables: Tables = BUILTIN,
) -> Attack:
    """One swing of the exchange. The bonus, the AC, the scores and the damage are the usual ones, before any condition.

    `threat` and `multiplier` stand in place of those printed with the damage, and a `broken` weapon loses both.
    The damage meets the defences in the target's stat block, `vs_block`. What the weapon is to them comes from `types`,
    or else from the attacker's own `block`, and `source` says whether it is magic. The `defender` may catch a poison.
    """
    sides = line_matchup(
        tables,
        conditions,
        strength,
        dexterity,
        vs_conditions,
        vs_dexterity,
        boosts,
        vs_boosts,
        vs_block,
        block=block,
        ac=ac,
    )
    weapon = line_weapon(sides, damage, tuple(types), bonus, ranged, threat, multiplier)
    tactics = Tactics(edition=tables[AttackTable].edition, weapon=weapon, sneak=sneak, broken=broken, source=source)
    return strike_once(dice, planned(sides, tactics), defender)
