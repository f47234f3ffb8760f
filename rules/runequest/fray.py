"""A turn of a whole fight: one exchange, with the first usable weapon and the best defence."""

from collections.abc import Callable, Hashable, Iterator
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from meneuse.rules.dice import Dice
from meneuse.rules.dice.extremes import extremes
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.fight import fray
from meneuse.rules.fight.effects import Afflict, Effects, HealthEffect, Hurt
from meneuse.rules.fight.fray import REMEMBERED
from meneuse.rules.fight.game import Contender, Game
from meneuse.rules.runequest.attack import Situation
from meneuse.rules.runequest.creature import readiness
from meneuse.rules.runequest.engaging import Thrust, Ward, thrust_of, ward_of
from meneuse.rules.runequest.exchange import Exchange, settled, special_after
from meneuse.rules.runequest.fighter import Fighter, Health
from meneuse.rules.runequest.location import Stance
from meneuse.rules.runequest.specials import slash
from meneuse.rules.runequest.wielding import Side
from meneuse.rules.runequest.wounds import WeaponStruck, out_of_use

Stand = fray.Stand[Fighter, Health]
Warrior = fray.Warrior[Fighter, Health]


class Fray(fray.Fray[Fighter, Health]):
    """The defences of a round are counted beside a health, which would otherwise be a new one at nearly every blow."""

    BY_RANK = True

    def __init__(self, game: Game[Fighter, Health]) -> None:
        super().__init__(game)
        remembered = lru_cache(REMEMBERED // 2)
        self._alike: Callable[[Any], Any] = remembered(lambda part: part)
        self._thrust = remembered(self._thrusting)
        self._ward = remembered(self._warding)
        self._rank = remembered(self._ranked)
        self._harmful = remembered(self._may_harm)
        self._after = lru_cache(REMEMBERED)(self._affected)

    def check(self, attacker: Warrior, defender: Warrior) -> None:
        self._parts(attacker.stand, defender.stand, 0)

    def turn(self, dice: Dice, attacker: Warrior, defender: Warrior, lead: int) -> tuple[Warrior, Warrior, Exchange]:
        thrust, ward = self._parts(attacker.stand, defender.stand, defender.defences)
        made = settled(dice, thrust, ward, self.tables)
        if made.blow or made.parry_damage or made.weapon_damage:
            aftermath = made.wounds()
            attacker, defender = self._struck(attacker, aftermath.actor), self._struck(defender, aftermath.target)
            if not defender.down and special_after(made, thrust, defender.one, self.tables) == "slash":
                made = replace(
                    made, special=slash(dice, made.damage, defender.one.fighter.con or 0, tables=self.tables)
                )
                if made.special and made.special.hours:
                    defender = self._after(defender.kind, defender.one.health, (Afflict(("unconscious",)),))
        return attacker, replace(defender, defences=defender.defences + 1) if made.defence else defender, made

    def rank(self, warrior: Warrior) -> tuple[int, ...]:
        return self._rank(warrior.stand)

    def can_hurt(self, attacker: Stand, defender: Stand, lead: int) -> bool:
        return self._harmful(*self._parts(attacker, defender, 0))

    def ignored(self, one: Side) -> Iterator[str]:
        return ("poison" for weapon in one.fighter.weapons if weapon.poison)

    def _parts(self, attacker: Stand, defender: Stand, defences: int) -> tuple[Thrust, Ward]:
        thrust = self._thrust(attacker)
        return thrust, self._ward(defender, thrust.own.missile is not None, thrust.stance, defences)

    def _thrusting(self, attacker: Stand) -> Thrust:
        """Equal parts become one, which dice then know at a glance."""
        thrust = thrust_of(attacker.one, self.tables)
        armed = replace(thrust.armed, weapon=self._alike(thrust.armed.weapon))
        return replace(thrust, armed=armed)

    def _warding(self, defender: Stand, missile: bool, stance: Stance, defences: int) -> Ward:
        if defences:
            ward = self._ward(defender, missile, stance, 0)
        else:
            ward = ward_of(Rolling(), defender.one, missile, Situation(stance=stance), self.tables)
        guard = ward.guard and replace(ward.guard, earlier=defences, weapon=self._alike(ward.guard.weapon))
        return Ward(self._alike(ward.at), self._alike(guard), ward.slot)

    def _ranked(self, stand: Stand) -> tuple[int, ...]:
        order = self.game.order(stand.one.fighter, stand.one.health)
        return order.rank is None, order.rank or 0, -order.tie

    def _struck(self, warrior: Warrior, effects: Effects) -> Warrior:
        """A poison is left out."""
        felt = tuple([effect for effect in effects if type(effect) is Hurt or type(effect) is WeaponStruck])
        if not felt:
            return warrior
        return replace(self._after(warrior.kind, warrior.one.health, felt), defences=warrior.defences)

    def _affected(self, kind: int, health: Health, effects: tuple[HealthEffect, ...]) -> Warrior:
        """Nobody gives First Aid, so wounds are not told apart."""
        health = Contender(self.game, self._fighters[kind], health).after(*effects).health
        return self._warrior(kind, replace(health, marks=replace(health.marks, cuts=())))

    def _may_harm(self, thrust: Thrust, ward: Ward) -> bool:
        made = extremes(lambda dice: settled(dice, thrust, ward, self.tables))
        return any(one.blow or one.parry_damage or one.weapon_damage for one in made)

    def _bearing(self, kind: int, one: Side) -> Hashable:
        health, marks = one.health, one.health.marks
        useless = out_of_use(one.fighter.body, health.wounds, marks.maimed)
        return kind, health.conditions, health.boosts, marks.weapons, marks.lost, useless

    def _down(self, one: Side) -> str | None:
        """Someone who never had a weapon lacks a key, which `check` names."""
        weapons = one.fighter.weapons
        fit = [slot for slot, own in enumerate(weapons) if own.damage is not None and own.skill is not None]
        states = [readiness(one.fighter, one.health, slot) for slot in fit or range(len(weapons))]
        unarmed = states and "ready" not in states
        return one.unable or ("unarmed" if unarmed else None)
