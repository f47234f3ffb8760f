"""One fighter's attack on another, from the first d20 to the hit points lost."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Term
from meneuse.rules.fight.effects import Aftermath, Hurt, Owe, hurt
from meneuse.rules.fight.game import FIT, Contender, Status
from meneuse.rules.pathfinder.abilities import is_loss
from meneuse.rules.pathfinder.attack import AttackTable
from meneuse.rules.pathfinder.blow import Swing
from meneuse.rules.pathfinder.edition import for_a_round
from meneuse.rules.pathfinder.fighter import Fighter, Health
from meneuse.rules.pathfinder.hindered import Conditions, effort_cost
from meneuse.rules.pathfinder.incorporeal import Source
from meneuse.rules.pathfinder.marks import Ail, Case
from meneuse.rules.pathfinder.riders import brought
from meneuse.rules.pathfinder.tactics import Plan, Stand, Tactics, TacticsTable, planned
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Tables

__all__ = ["Exchange", "Swing", "exchange"]

Side = Contender[Fighter, Health]


class Exchange(Struct, frozen=True):
    """`damage` is the hit points that the target loses, temporary ones included, and `nonlethal` what it takes besides.

    `hp` and `status` are the target's afterwards, and `fortitude_dc` is that of the `saves_owed`, or it dies.
    `hp_lost` and `ac_changes` are the attacker's. Exact dice give no `swings`, so that equal endings merge,
    and no `exposures`: the poisons and diseases against which the target then owes a first save.
    """

    damage: int
    nonlethal: int
    status: Status
    hp: int
    hit: bool
    swings: tuple[Swing, ...]
    fortitude_dc: int | None
    hp_lost: int
    ac_changes: tuple[Term, ...]
    exposures: tuple[Case, ...] = ()
    saves_owed: int = 0

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        wounds = hurt(self.nonlethal, nonlethal=True) + hurt(self.damage, blow=False)
        wounds += (Owe(self.fortitude_dc),) * self.saves_owed if self.fortitude_dc else ()
        wounds += (Ail(self.exposures),) * bool(self.exposures)
        return Aftermath(hurt(self.hp_lost) + for_a_round(self.ac_changes), wounds)


class _Toll(NamedTuple):
    made: int = 0
    damage: int = 0
    nonlethal: int = 0
    hit: bool = False
    fortitude_dc: int | None = None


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
    """One swing of the first melee routine, or of `weapon`. A `full` attack goes on until the target is down.

    `conditions` and `vs_conditions` stand in place of the fighters' own, and `source` of what the weapon's name says.
    """
    tactics = Tactics(
        edition=tables[AttackTable].edition,
        table=TacticsTable,
        stances=(("charge", tables[AttackTable].charge),) * charge,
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


def stand(side: Side, conditions: Conditions | None) -> Stand:
    if conditions is None:
        return Stand(side.fighter, side.counted, side.health.boosts)
    given = (conditions,) if isinstance(conditions, str) else tuple(map(str, conditions))
    lost = (text for text in side.counted if is_loss(text) and text not in given)
    return Stand(side.fighter, (*given, *lost), side.health.boosts)


def harmed(one: Side, damage: int, nonlethal: int) -> Side:
    """Nonlethal damage that turns lethal is a loss like any other, so temporary hit points go first."""
    if not nonlethal:
        return one.after(Hurt(damage))
    taken = one.after(Hurt(nonlethal, nonlethal=True)).health.nonlethal - one.health.nonlethal
    return one.after(Hurt(taken, nonlethal=True), Hurt(damage + nonlethal - taken))


def struck(dice: Dice, plan: Plan, defender: Side) -> Exchange:
    """In either game."""
    game, fighter, before = defender.game, defender.fighter, defender.health
    if before.hp is None:
        raise RuleError("lacks-key", found=defender.name, key="hp")
    dice.note(plan)
    swings: list[Swing] = []

    @cache
    def after(damage: int, nonlethal: int) -> tuple[Health, Status]:
        health = harmed(defender, damage, nonlethal).health
        return health, game.status(fighter, health)

    def swing(dice: Dice, toll: _Toll) -> _Toll:
        made = dice.part(plan.blows[toll.made])
        swings.append(made)
        dc = toll.fortitude_dc or game.save_owed(fighter, before, made.damage)
        hit = toll.hit or made.outcome != "miss"
        return _Toll(toll.made + 1, toll.damage + made.damage, toll.nonlethal + made.nonlethal, hit, dc)

    def is_down(toll: _Toll) -> bool:
        return toll.made > 0 and after(toll.damage, toll.nonlethal)[1] not in FIT

    toll, _ = dice.play(swing, _Toll(), is_down, len(plan.blows))
    health, status = after(toll.damage, toll.nonlethal)
    assert health.hp is not None
    return Exchange(
        damage=toll.damage + toll.nonlethal - (health.nonlethal - before.nonlethal),
        nonlethal=health.nonlethal - before.nonlethal,
        status=status,
        hp=health.hp - game.drained(fighter, health),
        hit=toll.hit,
        swings=() if dice.exact else tuple(swings),
        fortitude_dc=None if status == "dead" else toll.fortitude_dc,
        hp_lost=effort_cost(plan.sides.attacker, plan.tables),
        ac_changes=tuple(Term(name, stance.ac) for name, stance in plan.tactics.stances),
        exposures=() if dice.exact or status == "dead" else tuple(_exposures(plan, swings, defender)),
        saves_owed=0
        if dice.exact or status == "dead"
        else sum(bool(game.save_owed(fighter, before, one.damage)) for one in swings),
    )


def _exposures(plan: Plan, swings: list[Swing], defender: Side) -> Iterator[Case]:
    """A hit whose damage was all stopped brings none."""
    game, fighter, health = defender.game, defender.fighter, defender.health
    for blow, made in zip(plan.blows, swings, strict=False):
        if made.outcome != "miss" and (made.damage or made.nonlethal or blow.strike.damage is None):
            for rider in blow.strike.riders:
                cases = brought(rider, plan.attacker.block.carrying, plan.tables)
                yield from (case for case in cases if not game.immunity(fighter, health, case.kind))
