"""A turn of a whole fight: one exchange, with the first usable weapon and the best defence."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache

from meneuse.rules.dice import Dice
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.fight import fray
from meneuse.rules.fight.effects import HealthEffect
from meneuse.rules.fight.fray import REMEMBERED
from meneuse.rules.fight.game import Game, Passage
from meneuse.rules.runequest.afflictions import Envenomed
from meneuse.rules.runequest.attack import Situation
from meneuse.rules.runequest.exchange import Exchange, Side, Ward, settled, thrust_of, ward_of
from meneuse.rules.runequest.fighter import Fighter, Health, readiness
from meneuse.rules.runequest.location import Stance
from meneuse.rules.runequest.wounds import out_of_use

Stand = fray.Stand[Fighter, Health]
Warrior = fray.Warrior[Fighter, Health]

# A round begins but no time goes by, so nobody bleeds.
_NEW_ROUND = Passage(0, 0, True)


class Fray(fray.Fray[Fighter, Health]):
    BY_RANK = True

    def __init__(self, game: Game[Fighter, Health]) -> None:
        super().__init__(game)
        self._thrust = lru_cache(REMEMBERED)(lambda stand: thrust_of(stand.one, self.tables))
        self._ward = lru_cache(REMEMBERED)(self._warding)
        self._rank = lru_cache(REMEMBERED)(self._ranked)
        self._after = lru_cache(REMEMBERED)(self._affected)
        self._alike: Callable[[Ward], Ward] = lru_cache(REMEMBERED)(lambda ward: ward)

    def check(self, attacker: Warrior, defender: Warrior) -> None:
        thrust = self._thrust(attacker.stand)
        self._ward(defender.stand, bool(thrust.own.missile), thrust.stance)

    def turn(self, dice: Dice, attacker: Warrior, defender: Warrior, lead: int) -> tuple[Warrior, Warrior, Exchange]:
        made = self._exchange(dice, attacker.stand, defender.stand)
        aftermath = made.aftermath()
        return (
            self._after(attacker, aftermath.actor) if aftermath.actor else attacker,
            self._after(defender, aftermath.target),
            made,
        )

    def rank(self, warrior: Warrior) -> tuple[int, ...]:
        return self._rank(warrior.stand)

    def next_round(self, warrior: Warrior) -> Warrior:
        one = warrior.one
        if not one.health.marks.defences:
            return warrior
        return self.warrior(warrior.kind, self.game.elapsed(one.fighter, one.health, _NEW_ROUND)[0])

    def ignored(self, one: Side) -> Iterator[str]:
        return ("poison" for weapon in one.fighter.weapons if weapon.poison)

    def _exchange(self, dice: Dice, attacker: Stand, defender: Stand) -> Exchange:
        thrust = self._thrust(attacker)
        return settled(dice, thrust, self._ward(defender, bool(thrust.own.missile), thrust.stance), self.tables)

    def _warding(self, defender: Stand, missile: bool, stance: Stance) -> Ward:
        return self._alike(ward_of(Rolling(), defender.one, missile, Situation(stance=stance), self.tables))

    def _ranked(self, stand: Stand) -> tuple[int, ...]:
        order = self.game.order(stand.one.fighter, stand.one.health)
        return order.rank is None, order.rank or 0, -order.tie

    def _affected(self, warrior: Warrior, effects: tuple[HealthEffect, ...]) -> Warrior:
        felt = [effect for effect in effects if type(effect) is not Envenomed]
        return self.warrior(warrior.kind, warrior.one.after(*felt).health)

    def _can_hurt(self, attacker: Stand, defender: Stand, lead: int) -> bool:
        made = extremes(lambda dice: self._exchange(dice, attacker, defender))
        return any(one.blow or one.parry_damage or one.weapon_damage for one in made)

    def _bearing(self, kind: int, one: Side) -> Hashable:
        health, marks = one.health, one.health.marks
        useless = out_of_use(one.fighter.body, health.wounds, marks.maimed)
        return kind, health.conditions, health.boosts, marks.weapons, marks.defences, marks.lost, useless

    def _down(self, one: Side) -> str | None:
        """Someone who never had a weapon lacks a key, which `check` names."""
        fit = [slot for slot, own in enumerate(one.fighter.weapons) if own.damage is not None and own.skill is not None]
        unarmed = fit and all(readiness(one.fighter, one.health, slot) != "ready" for slot in fit)
        return one.unable or ("unarmed" if unarmed else None)
