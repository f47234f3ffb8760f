"""An attack, plain, charging or on the defensive, under the conditions of both sides."""

from collections.abc import Sequence

from msgspec import Struct

from meneuse.rules.d20.attacks.attack import Weapon, settle
from meneuse.rules.d20.attacks.damage import Multiplier
from meneuse.rules.d20.attacks.edition import Edition, Outcome, Stance, Threat, for_a_round
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, Conditions
from meneuse.rules.d20.defences.incorporeal import Source
from meneuse.rules.d20.fighters.matchup import NO_BLOCK, matchup
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.dnd35.d20 import D20Table
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.facts import Term
from meneuse.rules.fight.effects import Aftermath, Boost, hurt
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables

__all__ = ["Attack", "AttackTable", "attack"]


class AttackTable(Table, frozen=True):
    ID = "dnd35/attack"

    charge: Stance
    defensive: Stance
    charge_least_squares: Count
    charge_speed_multiplier: Positive
    threat: Threat = 20
    multiplier: Multiplier = 2
    least_damage: Count = 1

    def stances(self, charge: bool, defensive: bool) -> dict[str, Stance]:
        taken = (("charge", self.charge, charge), ("defensive", self.defensive, defensive))
        return {name: stance for name, stance, chosen in taken if chosen}


class Attack(Struct, frozen=True):
    """`bonus` and `ac` are the final ones. `damage` is None if no dice were given for it.

    `ac_change` is to the attacker's own AC, of which `ac_changes` are the parts. `hp_lost` is what the effort costs a
    disabled attacker.
    """

    outcome: Outcome
    bonus: int
    ac_change: int
    ac: int = 0
    miss_chance: int = 0
    multiplier: int = 2
    damage: int | None = None
    hp_lost: int = 0
    ac_changes: tuple[Term, ...] = ()

    @property
    def value(self) -> Outcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.hp_lost) + for_a_round(self.ac_changes), hurt(self.damage))


def edition(tables: Tables) -> Edition:
    table, d20 = tables[AttackTable], tables[D20Table]
    return Edition(table.threat, table.multiplier, table.least_damage, False, d20.always_misses, d20.always_hits)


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
    """A charge trades AC for accuracy, and fighting defensively does the reverse. The rest is as in Pathfinder's."""
    tables = own_tables(tables)
    stances = tables[AttackTable].stances(charge, defensive)
    sides = matchup(conditions, strength, dexterity, vs_conditions, vs_dexterity, tables, boosts, vs_boosts, vs_block)
    weapon = Weapon(ranged, damage, sneak, threat, multiplier, broken, source)
    terms = (Term("base", bonus), *(Term(name, stance.attack) for name, stance in stances.items() if stance.attack))
    made = settle(dice, edition(tables), sides, terms, ac, weapon)
    changes = tuple(Term(name, stance.ac) for name, stance in stances.items())
    net = sum(term.amount for term in changes)
    return Attack(
        made.outcome, made.bonus, net, made.ac, made.miss_chance, made.multiplier, made.damage, made.hp_lost, changes
    )
