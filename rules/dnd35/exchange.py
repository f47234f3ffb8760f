"""One fighter's attack on another, from the first d20 to the hit points lost."""

from meneuse.rules.d20.attacks.exchange import Exchange, Side, stand, struck
from meneuse.rules.d20.attacks.tactics import Tactics, planned
from meneuse.rules.d20.conditions.condition import Conditions
from meneuse.rules.d20.defences.incorporeal import Source
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.dnd35.attack import AttackTable, edition
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.dnd35.tactics import TacticsTable
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Tables

__all__ = ["Exchange", "exchange"]


@checked
def exchange(
    dice: Dice,
    attacker: Side,
    defender: Side,
    modifier: Signed = 0,
    *,
    weapon: str | None = None,
    ranged: bool = False,
    full: bool = False,
    flanking: bool = False,
    charge: bool = False,
    defensive: bool = False,
    touch: bool = False,
    flat_footed: bool = False,
    power: Count = 0,
    nonlethal: bool = False,
    conditions: Conditions | None = None,
    vs_conditions: Conditions | None = None,
    sneak: Expression | str | None = None,
    broken: bool = False,
    source: Source | None = None,
    tables: Tables = BUILTIN,
) -> Exchange:
    """As Pathfinder's, by this game's numbers. It may also be made `defensive`ly."""
    tables = own_tables(tables)
    tactics = Tactics(
        edition=edition(tables),
        table=TacticsTable,
        stances=tuple(tables[AttackTable].stances(charge, defensive).items()),
        modifier=modifier,
        weapon=weapon,
        ranged=ranged,
        full=full,
        flanking=flanking,
        touch=touch,
        flat_footed=flat_footed,
        power=power,
        nonlethal=nonlethal,
        sneak=sneak,
        broken=broken,
        source=source,
    )
    return struck(dice, planned(stand(attacker, conditions), stand(defender, vs_conditions), tactics, tables), defender)
