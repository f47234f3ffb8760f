"""One fighter's attack on another, from the first d20 to the hit points lost."""

from collections.abc import Sequence

from meneuse.rules.d20.actions.exchange import Exchange, Setting, struck
from meneuse.rules.d20.attacks.blow import AnnouncedBlow
from meneuse.rules.d20.attacks.tactics import Tactics
from meneuse.rules.d20.conditions.condition import Conditions
from meneuse.rules.d20.defences.reduction import Source
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.dice.base import Announced
from meneuse.rules.dnd35.attack import AttackTable, edition
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Tables

__all__ = ["Exchange", "exchange"]


@checked
def exchange(
    dice: Dice,
    attacker: Contender,
    defender: Contender,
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
    qualities: Sequence[str] = (),
    announced: AnnouncedBlow | None = None,
    announced_save: Announced | None = None,
    feats: Sequence[str] = (),
    plain: bool = False,
    one_limb: bool = False,
    tables: Tables = BUILTIN,
) -> Exchange:
    """One swing or a `full` attack, which may be made `defensive`ly. The rest is as in `pathfinder.exchange`."""
    tables = own_tables(tables)
    tactics = Tactics(
        edition=edition(tables),
        stances=tables[AttackTable].stances(charge, defensive),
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
        qualities=tuple(qualities),
        announced=announced,
        plain=plain,
        one_limb=one_limb,
    )
    setting = Setting(tables, conditions, vs_conditions, tuple(feats), announced_save)
    return struck(dice, attacker, defender, tactics, setting)
