"""A turn of a whole fight: one blow, with the first usable weapon and the best defence."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from meneuse.rules.dice import Dice
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.fight import fray
from meneuse.rules.fight.effects import Afflict, Boost, Effects, HealthEffect, Hurt, Spend
from meneuse.rules.fight.fray import REMEMBERED
from meneuse.rules.fight.game import Game
from meneuse.rules.runequest.blow import Attack, special_after, strike
from meneuse.rules.runequest.contender import Contender, readiness
from meneuse.rules.runequest.defence import Guard, best_guard
from meneuse.rules.runequest.effects import WeaponStruck
from meneuse.rules.runequest.fighter import Fighter, Health
from meneuse.rules.runequest.situation import Situation, with_attacker, with_target
from meneuse.rules.runequest.specials import slash
from meneuse.rules.runequest.weapons import Swing, swing_of
from meneuse.rules.runequest.wounds import out_of_use

Stand = fray.Stand[Fighter, Health]
Warrior = fray.Warrior[Fighter, Health]


class Fray(fray.Fray[Fighter, Health]):
    """The defences of a round are counted beside a health, which would otherwise be a new one at nearly every blow."""

    BY_RANK = True

    def __init__(self, game: Game[Fighter, Health]) -> None:
        super().__init__(game)
        remembered = lru_cache(REMEMBERED // 2)
        self._alike: Callable[[Any], Any] = remembered(lambda part: part)
        self._swing = remembered(self._swinging)
        self._guard = remembered(self._guarding)
        self._rank = remembered(self._ranked)
        self._harmful = remembered(self._may_harm)
        self._after = lru_cache(REMEMBERED)(self._affected)

    def check(self, attacker: Warrior, defender: Warrior) -> None:
        self._parts(attacker.stand, defender.stand, 0)

    def turn(self, dice: Dice, attacker: Warrior, defender: Warrior, lead: int) -> tuple[Warrior, Warrior, Attack]:
        swing, guard, at = self._parts(attacker.stand, defender.stand, defender.defences)
        made = strike(dice, swing, guard, at, self.tables)
        if made.blow or made.parry_damage or made.weapon_damage or made.denied:
            aftermath = made.wounds()
            attacker, defender = self._struck(attacker, aftermath.actor), self._struck(defender, aftermath.target)
            if not defender.down and special_after(made, swing, defender.one, self.tables) == "slash":
                hit = defender.one.fighter
                if slash(dice, made.taken(hit.body, self.tables), hit.con or 0, tables=self.tables).hours:
                    defender = self._after(defender.kind, defender.one.health, (Afflict(("unconscious",)),))
        return attacker, replace(defender, defences=defender.defences + 1) if made.defence else defender, made

    def rank(self, warrior: Warrior) -> tuple[int, ...]:
        return self._rank(warrior.stand)

    def can_hurt(self, attacker: Stand, defender: Stand, lead: int) -> bool:
        return self._harmful(*self._parts(attacker, defender, 0))

    def ignored(self, one: Contender) -> Iterator[str]:
        return ("poison" for weapon in one.fighter.weapons if weapon.poison)

    def _parts(self, attacker: Stand, defender: Stand, defences: int) -> tuple[Swing, Guard | None, Situation]:
        swing, at = self._swing(attacker)
        return swing, *self._guard(defender, swing.missile, at, defences)

    def _swinging(self, attacker: Stand) -> tuple[Swing, Situation]:
        """Equal parts become one object, which dice and caches then find by its identity."""
        swing, at = with_attacker(swing_of(attacker.one, self.tables), Situation(), attacker.one, self.tables)
        return replace(swing, weapon=self._alike(swing.weapon)), self._alike(at)

    def _guarding(self, defender: Stand, missile: bool, at: Situation, defences: int) -> tuple[Guard | None, Situation]:
        if defences:
            guard, at = self._guard(defender, missile, at, 0)
        else:
            at = with_target(at, defender.one, self.tables)
            guard = best_guard(Rolling(), defender.one, missile, at, self.tables)
        guard = guard and replace(guard, earlier=defences, weapon=self._alike(guard.weapon))
        return self._alike(guard), self._alike(at)

    def _ranked(self, stand: Stand) -> tuple[int, ...]:
        order = self.game.order(stand.one.fighter, stand.one.health)
        return order.rank is None, order.rank or 0, -order.tie

    def _struck(self, warrior: Warrior, effects: Effects) -> Warrior:
        """A poison is left out."""
        felt = tuple([effect for effect in effects if type(effect) in (Hurt, WeaponStruck, Spend)])
        if not felt:
            return warrior
        return replace(self._after(warrior.kind, warrior.one.health, felt), defences=warrior.defences)

    def _affected(self, kind: int, health: Health, effects: Effects) -> Warrior:
        """Nobody gives First Aid, so wounds are not told apart."""
        for effect in effects:
            if isinstance(effect, HealthEffect):
                health = self.game.apply(self._fighters[kind], health, effect)
            elif isinstance(effect, Spend) and Boost(effect.label) in health.boosts:
                place = health.boosts.index(Boost(effect.label))
                health = replace(health, boosts=health.boosts[:place] + health.boosts[place + 1 :])
        return self._warrior(kind, replace(health, marks=replace(health.marks, cuts=())))

    def _may_harm(self, swing: Swing, guard: Guard | None, at: Situation) -> bool:
        made = extremes(lambda dice: strike(dice, swing, guard, at, self.tables))
        return any(one.blow or one.parry_damage or one.weapon_damage for one in made)

    def _bearing(self, kind: int, one: Contender) -> Hashable:
        health, marks = one.health, one.health.marks
        useless = out_of_use(one.fighter.body, health.wounds, marks.maimed)
        return kind, health.conditions, health.boosts, marks.weapons, marks.lost, useless

    def _down(self, one: Contender) -> str | None:
        """Someone who never had a weapon lacks a key, which `check` names."""
        weapons = one.fighter.weapons
        fit = [slot for slot, own in enumerate(weapons) if own.damage is not None and own.skill is not None]
        states = [readiness(one.fighter, one.health, slot) for slot in fit or range(len(weapons))]
        unarmed = states and "ready" not in states
        return one.unable or ("unarmed" if unarmed else None)
