"""One fighter's attack on another, from the first d20 to the hit points lost."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from meneuse.rules.d20.ailments.lingering import Ail, Case
from meneuse.rules.d20.attacks.blow import Blow, Swing, for_a_round
from meneuse.rules.d20.attacks.tactics import Plan
from meneuse.rules.d20.conditions.condition import effort_cost
from meneuse.rules.d20.fighters.fighter import Contender, Health
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Term
from meneuse.rules.fight.effects import Aftermath, Hurt, Owe, hurt
from meneuse.rules.fight.game import FIT, Status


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

    @property
    def calls_for_saves(self) -> bool:
        return bool(self.exposures or self.saves_owed)

    def aftermath(self) -> Aftermath:
        effects = hurt(self.nonlethal, nonlethal=True) + hurt(self.damage, blow=False)
        effects += (Owe(self.fortitude_dc),) * self.saves_owed if self.fortitude_dc else ()
        effects += (Ail(self.exposures),) * bool(self.exposures)
        return Aftermath(hurt(self.hp_lost) + for_a_round(self.ac_changes), effects)


class _Toll(Struct, frozen=True):
    made: int = 0
    damage: int = 0
    nonlethal: int = 0
    hit: bool = False
    fortitude_dc: int | None = None


def wounds(damage: int, nonlethal: int) -> tuple[Hurt, ...]:
    """What a hit does to its target."""
    return (Hurt(nonlethal, nonlethal=True),) * bool(nonlethal) + (Hurt(damage),) * bool(damage)


def struck(dice: Dice, plan: Plan, defender: Contender) -> Exchange:
    """Strike the plan's blows, until the defender is down."""
    game, fighter, before = defender.game, defender.fighter, defender.health
    if before.hp is None:
        raise RuleError("lacks-key", found=defender.name, key="hp")
    dice.note(plan)
    swings: list[Swing] = []

    @cache
    def after(damage: int, nonlethal: int) -> tuple[Health, Status]:
        health = defender.after(*wounds(damage, nonlethal)).health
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
    survived = [] if dice.exact or status == "dead" else swings
    return Exchange(
        damage=toll.damage + toll.nonlethal - (health.nonlethal - before.nonlethal),
        nonlethal=health.nonlethal - before.nonlethal,
        status=status,
        hp=health.hp - game.drained(fighter, health),
        hit=toll.hit,
        swings=() if dice.exact else tuple(swings),
        fortitude_dc=None if status == "dead" else toll.fortitude_dc,
        hp_lost=effort_cost(plan.sides.attacker_state, plan.tables),
        ac_changes=plan.tactics.ac_changes,
        exposures=tuple(exposures(plan, survived, defender)),
        saves_owed=sum(bool(game.save_owed(fighter, before, one.damage)) for one in survived),
    )


def exposures(plan: Plan, swings: Sequence[Swing], defender: Contender) -> Iterator[Case]:
    """The poisons and diseases that these swings bring."""
    for blow, made in zip(plan.blows, swings, strict=False):
        if delivers(blow, made):
            yield from carried(plan, blow, defender)


def carried(plan: Plan, blow: Blow, defender: Contender) -> Iterator[Case]:
    """The poisons and diseases that come with a blow, but for those to which the defender is immune."""
    for rider in blow.strike.riders:
        from meneuse.rules.d20.ailments.exposure import rider_cases

        cases = rider_cases(rider, plan.attacker.stat_block.carrying, plan.tables)
        yield from (case for case in cases if not defender.game.immunity(defender.fighter, defender.health, case.kind))


def delivers(blow: Blow, made: Swing) -> bool:
    """A hit whose damage was all stopped delivers nothing of what it carries."""
    return made.outcome != "miss" and bool(made.damage or made.nonlethal or blow.strike.damage is None)
