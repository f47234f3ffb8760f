"""An attack, plain, charging or on the defensive, under the conditions of both sides."""

from collections.abc import Collection, Sequence

from msgspec.structs import asdict, replace

from meneuse.rules.d20.attacks.attack import Attack as PlainAttack
from meneuse.rules.d20.attacks.attack import line_weapon, strike_once
from meneuse.rules.d20.attacks.blow import Edition, Multiplier, Stance, Threat, Wrestle, for_a_round
from meneuse.rules.d20.attacks.tactics import Tactics, planned
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, Conditions
from meneuse.rules.d20.defences.reduction import Source
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.fighters.matchup import Matchup, line_matchup
from meneuse.rules.d20.sheets.stat_block import NO_STAT_BLOCK, StatBlock
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.dnd35.d20 import D20Table
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.facts import Term
from meneuse.rules.fight.effects import Aftermath, Boost
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables


class AttackTable(Table, frozen=True):
    ID = "dnd35/attack"

    charge: Stance
    defensive: Stance
    charge_least_squares: Count
    charge_speed_multiplier: Positive
    threat: Threat
    multiplier: Multiplier
    least_damage: Count

    def stances(self, charge: bool, defensive: bool) -> tuple[tuple[str, Stance], ...]:
        taken = (("charge", self.charge, charge), ("defensive", self.defensive, defensive))
        return tuple((name, stance) for name, stance, chosen in taken if chosen)


class Attack(PlainAttack, frozen=True):
    """`ac_change` is to the attacker's own AC, and `ac_changes` are its parts."""

    ac_change: int = 0
    ac_changes: tuple[Term, ...] = ()

    def aftermath(self) -> Aftermath:
        plain = super().aftermath()
        return replace(plain, actor=plain.actor + for_a_round(self.ac_changes))


def edition(tables: Tables) -> Edition:
    table, d20 = tables[AttackTable], tables[D20Table]
    naturals = d20.always_misses, d20.always_hits
    return Edition(table.threat, table.multiplier, table.least_damage, False, *naturals, _overpowers, opposes=True)


def _overpowers(dice: Dice, sides: Matchup, wrestle: Wrestle) -> bool:
    from meneuse.rules.dnd35.wrestle import overpowers

    return overpowers(dice, sides, wrestle)


@checked
def attack(
    dice: Dice,
    bonus: Signed,
    ac: Signed,
    *,
    charge: bool = False,
    defensive: bool = False,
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
    """One swing of the exchange. A charge trades AC for accuracy, and fighting defensively does the reverse.

    The other arguments are those of `pathfinder.attack`.
    """
    tables = own_tables(tables)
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
    stances = tables[AttackTable].stances(charge, defensive)
    tactics = Tactics(
        edition=edition(tables), stances=stances, weapon=weapon, sneak=sneak, broken=broken, source=source
    )
    made, changes = strike_once(dice, planned(sides, tactics), defender), tactics.ac_changes
    return Attack(**asdict(made), ac_change=sum(term.amount for term in changes), ac_changes=changes)
