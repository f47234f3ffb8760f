"""A turn of a whole fight in the d20 games: the blows of a full attack."""

from abc import abstractmethod
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from msgspec import Struct

from meneuse.rules.d20.attacks.arms import all_routines, arm_of, chosen
from meneuse.rules.d20.attacks.blow import Blow, Swing
from meneuse.rules.d20.attacks.edition import Edition
from meneuse.rules.d20.attacks.exchange import wounds
from meneuse.rules.d20.attacks.tactics import Plan, Tactics, TacticsTable
from meneuse.rules.d20.conditions.condition import effort_cost, forbidding
from meneuse.rules.d20.defences.save import Save, save
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, Health
from meneuse.rules.d20.fighters.matchup import matchup
from meneuse.rules.dice import Dice, Distribution, odds
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.errors import RuleError
from meneuse.rules.fight import fray
from meneuse.rules.fight.effects import Afflict
from meneuse.rules.fight.fray import REMEMBERED, Harm
from meneuse.rules.fight.game import Game
from meneuse.rules.limits import MAX_NUMBER

Stand = fray.Stand[Fighter, Health]
Warrior = fray.Warrior[Fighter, Health]


class Turn(Struct, gc=False):
    """`saves` are those against massive damage."""

    swings: list[Swing]
    saves: list[Save]


class Fray(fray.Duelling[Fighter, Health]):
    def __init__(self, game: Game[Fighter, Health]) -> None:
        super().__init__(game)
        self._blows = lru_cache(4 * REMEMBERED)(self._planned)
        self._owed = lru_cache(REMEMBERED)(self._save_owed)
        self._alike = lru_cache(REMEMBERED)(lambda blow: blow)

    @abstractmethod
    def edition(self) -> Edition: ...

    def check(self, attacker: Warrior, defender: Warrior) -> None:
        blows = self._blows(attacker.stand, defender.stand)
        if defender.one.fighter.stat_block.number("fortitude") is None and self._owed(defender.stand, MAX_NUMBER):
            for swing in chain.from_iterable(map(extremes, blows)):
                if self._owed(defender.stand, swing.damage) and not self.suffered(defender, swing.damage, 0).dead:
                    raise RuleError("lacks-key", found=defender.one.name, key="fortitude")

    def turn(self, dice: Dice, attacker: Warrior, defender: Warrior, lead: int) -> tuple[Warrior, Warrior, Turn]:
        target, swings, saves, dcs = defender.stand, [], [], []
        for blow in self._blows(attacker.stand, target):
            swings.append(swing := dice.part(blow))
            if swing.damage or swing.nonlethal:
                defender = self.suffered(defender, swing.damage, swing.nonlethal)
                if dc := self._owed(target, swing.damage):
                    dcs.append(dc)
                if defender.down:
                    break
        for dc in dcs:
            if not defender.dead:
                saves.append(self._save(dice, defender.one, dc))
                if saves[-1].outcome == "failed":
                    defender = self.warrior(defender.kind, defender.one.after(Afflict(("dead",))).health)
        return attacker, defender, Turn(swings, saves)

    def harms(self, attacker: Stand, defender: Stand, lead: int) -> list[Distribution[Harm]]:
        def harm(dice: Dice, blow: Blow) -> Harm:
            swing = dice.part(blow)
            # With no Fortitude, `check` has found that such a blow kills in any case.
            dc = defender.one.fighter.stat_block.number("fortitude") is not None and self._owed(defender, swing.damage)
            return swing.damage, swing.nonlethal, bool(dc and self._save(dice, defender.one, dc).outcome == "failed")

        found = {blow: odds(harm, blow) for blow in set(self._blows(attacker, defender))}
        return [found[blow] for blow in self._blows(attacker, defender)]

    def ignored(self, one: Contender) -> Iterator[str]:
        routine, _ = chosen(one.fighter, None, False)
        yield from (rider for strike in routine for rider in strike.riders)
        weapons = self.tables[TacticsTable].weapons
        yield from ("reloading" for strike in routine if arm_of(strike.name, self.tables, weapons).grip == "crossbow")
        used = {strike.name for strike in routine}
        yield from (
            strike.name for other in all_routines(one.fighter.stat_block) for strike in other if strike.name not in used
        )

    def _may_harm(self, attacker: Stand, defender: Stand, lead: int) -> bool:
        swings = chain.from_iterable(map(extremes, self._blows(attacker, defender)))
        return any(swing.damage or swing.nonlethal for swing in swings)

    def _down(self, one: Contender) -> str | None:
        effect = one.fighter.under(one.counted, self.tables)
        spent = "disabled" if effort_cost(effect, self.tables) else None
        return one.unable or forbidding(effect, "attack", self.tables) or spent

    def _suffered(self, warrior: Warrior, damage: int, nonlethal: int) -> Warrior:
        return self.warrior(warrior.kind, warrior.one.after(*wounds(damage, nonlethal)).health)

    def _planned(self, attacker: Stand, defender: Stand) -> tuple[Blow, ...]:
        """Someone staggered makes one attack. Equal blows become one, which dice then know at a glance."""
        sides = matchup(attacker.one, defender.one, self.tables)
        tactics = Tactics(edition=self.edition(), full="full-round-action" not in sides.attacker_state.cannot)
        return tuple(map(self._alike, Plan(sides, tactics).blows))

    def _save_owed(self, defender: Stand, damage: int) -> int | None:
        return self.game.save_owed(defender.one.fighter, defender.one.health, damage)

    def _save(self, dice: Dice, one: Contender, dc: int) -> Save:
        bonus = one.fighter.stat_block.number("fortitude") or 0
        return save(dice, "fortitude", bonus, dc, conditions=one.counted, boosts=one.health.boosts, tables=self.tables)
