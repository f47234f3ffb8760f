"""A whole fight in the d20 games: the blows of a full attack, and the owed rolls that both games share."""

from abc import abstractmethod
from bisect import bisect_left
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain
from typing import TypeAlias

from meneuse.rules.d20.ailments.exposure import rider_cases
from meneuse.rules.d20.ailments.illness import Course
from meneuse.rules.d20.ailments.lingering import Ail, Case
from meneuse.rules.d20.ailments.symptoms import span_of
from meneuse.rules.d20.attacks.area import Blast, caught_in
from meneuse.rules.d20.attacks.arms import all_routines, arm_of, chosen
from meneuse.rules.d20.attacks.blow import Blow, Edition, Swing
from meneuse.rules.d20.attacks.exchange import carried, delivers, wounds
from meneuse.rules.d20.attacks.tactics import Plan, Tactics, TacticsTable
from meneuse.rules.d20.conditions.condition import effort_cost, forbidding
from meneuse.rules.d20.defences.save import Save, save
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, Health
from meneuse.rules.d20.fighters.matchup import matchup
from meneuse.rules.d20.hazards.burn import Burn, burn
from meneuse.rules.d20.hazards.owed_saves import roll_owed_saves
from meneuse.rules.dice import Dice, Distribution, as_dice, odds
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.errors import RuleError
from meneuse.rules.fight import combat
from meneuse.rules.fight.combat import Harm, Rolled
from meneuse.rules.fight.effects import Effects, SaveCause, hurt
from meneuse.rules.fight.game import FIT, Game, Owed
from meneuse.rules.fight.timers import suffered
from meneuse.rules.limits import MAX_NUMBER, REMEMBERED
from meneuse.tables import Tables

Profile: TypeAlias = combat.Profile[Fighter, Health]


class Combat(combat.Duelling[Fighter, Health]):
    def __init__(self, game: Game[Fighter, Health]) -> None:
        super().__init__(game)
        self._blows = lru_cache(4 * REMEMBERED)(self._planned)
        self._harmful = lru_cache(4 * REMEMBERED)(self._may_harm)
        self._wounds = lru_cache(REMEMBERED)(wounds)
        # Equal blows become one object, which dice then find by its identity.
        self._alike = lru_cache(REMEMBERED)(lambda blow: blow)

    @abstractmethod
    def edition(self) -> Edition: ...

    def check(self, attacker: Contender, defender: Contender) -> None:
        blows = self._blows(self.profile(attacker), self.profile(defender))
        if defender.fighter.stat_block.number("fortitude") is not None:
            return
        if any(self._may_owe_a_save(defender, blow) or self._poisons(blow, cases) for blow, cases in blows):
            raise RuleError("lacks-key", found=defender.name, key="fortitude")

    def strike(
        self, dice: Dice, attacker: Profile, defender: Contender, lead: int
    ) -> tuple[list[Swing], Effects, Effects]:
        swings: list[Swing] = []
        dealt: Effects = ()
        for blow, cases in self._blows(attacker, self.profile(defender)):
            if dealt and suffered(defender, dealt).status not in FIT:
                break
            swings.append(swing := dice.familiar(blow))
            if swing.damage or swing.nonlethal:
                dealt += self._wounds(swing.damage, swing.nonlethal)
            if cases and delivers(blow, swing):
                dealt += (Ail(cases),)
        return swings, (), dealt

    def can_hurt(self, attacker: Profile, defender: Profile, lead: int) -> bool:
        return self._harmful(attacker, defender)

    def harms(self, attacker: Profile, defender: Profile, lead: int) -> list[Distribution[Harm]]:
        def harm(dice: Dice, blow: Blow) -> Harm:
            swing, one = dice.part(blow), defender.one
            # With no Fortitude, `check` has found that a massive blow kills in any case.
            dc = one.fighter.stat_block.number("fortitude") is not None and self._save_owed(one, swing.damage)
            slain = dc and _fortitude_save(dice, one, dc, "massive-damage").outcome == "failed"
            return swing.damage, swing.nonlethal, bool(slain)

        blows = self._blows(attacker, defender)
        if any(self._poisons(*blow) for blow in blows):
            raise RuleError("on-the-clock")
        found = {blow: odds(harm, blow) for blow, _ in set(blows)}
        return [found[blow] for blow, _ in blows]

    def ignored(self, one: Contender) -> Iterator[str]:
        block, (routine, _) = one.fighter.stat_block, chosen(one.fighter, None, False)
        for rider in (rider for strike in routine for rider in strike.riders):
            if not any(map(self._acts_in_time, rider_cases(rider, block.carrying, self.tables))):
                yield rider
        weapons = self.tables[TacticsTable].weapons
        yield from ("reloading" for strike in routine if arm_of(strike.name, self.tables, weapons).grip == "crossbow")
        used = {strike.name for strike in routine}
        yield from (strike.name for other in all_routines(block) for strike in other if strike.name not in used)

    def _hindrance(self, one: Contender) -> str | None:
        effect = one.fighter.under(one.counted, self.tables)
        spent = "disabled" if effort_cost(effect, self.tables) else None
        return one.unable or forbidding(effect, "attack", self.tables) or spent

    def _planned(self, attacker: Profile, defender: Profile) -> tuple[tuple[Blow, tuple[Case, ...]], ...]:
        """Each blow of a turn, with the poisons and diseases that it carries. Someone staggered strikes only one."""
        sides = matchup(attacker.one, defender.one, self.tables)
        plan = Plan(sides, Tactics(edition=self.edition(), full="full-round-action" not in sides.attacker_state.cannot))
        return tuple((self._alike(blow), tuple(carried(plan, blow, defender.one))) for blow in plan.blows)

    def _may_harm(self, attacker: Profile, defender: Profile) -> bool:
        blows = self._blows(attacker, defender)
        swings = chain.from_iterable(extremes(blow) for blow, _ in blows)
        return any(swing.damage or swing.nonlethal for swing in swings) or any(self._poisons(*blow) for blow in blows)

    def _poisons(self, blow: Blow, cases: tuple[Case, ...]) -> bool:
        """Whether a blow can deliver a poison or a disease that would act before a fight is over."""
        return any(map(self._acts_in_time, cases)) and any(delivers(blow, swing) for swing in extremes(blow))

    def _acts_in_time(self, case: Case) -> bool:
        onset = span_of(case.ailment.onset)
        least = onset and (as_dice(onset.count).least or 0) * onset.unit.in_seconds(self.game.round_seconds())
        return (least or 0) < self.longest

    def _may_owe_a_save(self, one: Contender, blow: Blow) -> bool:
        """Whether it could survive the least massive damage that a hit or a critical hit of this blow can deal."""
        if not self._save_owed(one, MAX_NUMBER):
            return False
        massive = bisect_left(range(MAX_NUMBER), True, key=lambda damage: bool(self._save_owed(one, damage)))
        ends = zip(extremes(blow, worst=("damage", "extra")), extremes(blow), strict=True)
        lightest = (max(least.damage, massive) for least, greatest in ends if greatest.damage >= massive)
        return any(self._save_owed(one.after(*wounds(damage, 0)), damage) for damage in lightest)

    def _save_owed(self, one: Contender, damage: int) -> int | None:
        return self.game.save_owed(one.fighter, one.health, damage)


def roll_owed(dice: Dice, one: Contender, owed: Owed, tables: Tables) -> Rolled:
    """A round on fire, a save, or all that is due of its poisons or of its diseases."""
    result: Burn | Save | Course
    if owed.roll == "save" and owed.waits:
        caught = caught_in(dice, one, owed.waiting(Blast), tables)
        return Rolled(caught, hurt(caught.damage))
    if owed.roll == "poison" or owed.roll == "disease":
        fortitude = one.fighter.save_bonus("fortitude", one.counted, one.health.boosts, one.game.tables)
        result = roll_owed_saves(dice, one, owed.roll, fortitude=fortitude, single=owed.single, tables=tables)
    elif owed.roll == "burn":
        reflex = one.fighter.save_bonus("reflex", one.counted, one.health.boosts, one.game.tables)
        result = burn(dice, reflex or 0, rounds=1, defences=one.fighter.stat_block.defences, tables=tables)
    else:
        pending = next(own for own in one.health.lingering.saves if own.against == owed.about)
        result = _fortitude_save(dice, one, pending.dc or 0, pending.against)
    return Rolled(result, result.aftermath().actor)


def _fortitude_save(dice: Dice, one: Contender, dc: int, against: SaveCause) -> Save:
    bonus, boosts = one.fighter.stat_block.number("fortitude") or 0, one.health.boosts
    return save(
        dice, "fortitude", bonus, dc, conditions=one.counted, boosts=boosts, against=against, tables=one.game.tables
    )
