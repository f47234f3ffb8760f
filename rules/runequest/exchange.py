"""One fighter strikes another: the weapon, the defence, and what the wound leaves."""

from collections.abc import Collection, Sequence
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.boosts import boost_terms
from meneuse.rules.fight.effects import Aftermath, Effects, Hurt, hurt
from meneuse.rules.fight.game import Contender, Status
from meneuse.rules.names import name_key, words_of
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.afflictions import Envenomed
from meneuse.rules.runequest.attack import TARGET, Armed, AttackLevel, Situation, strike
from meneuse.rules.runequest.damage import Weapon
from meneuse.rules.runequest.defence import Defence, Guard, Outcome, Terms
from meneuse.rules.runequest.derived import NO_BONUS, bonus_with
from meneuse.rules.runequest.fighter import Fighter, Health, armored_body, readiness, weapon_hp
from meneuse.rules.runequest.location import Stance
from meneuse.rules.runequest.parts import Part, find_part
from meneuse.rules.runequest.sheet import Weapon as Listed
from meneuse.rules.runequest.wounds import Defended, WeaponStruck, WoundsTable
from meneuse.tables import BUILTIN, Count, Positive, Tables

__all__ = ["Chosen", "Exchange", "exchange"]

Chosen = Literal["parry", "dodge", "none"]
Side: TypeAlias = Contender[Fighter, Health]


class Exchange(Struct, frozen=True):
    """`damage` is what the target loses of a `blow`, which is all that passed its parry and its armour.

    A slot is a weapon's place on its sheet, from 0. A natural weapon is hurt on its `weapon_location`.
    `victim` and `covered` are as in an `Attack`.
    """

    attacker: str
    defender: str
    weapon: str
    outcome: Outcome
    chance: int
    level: AttackLevel
    defence: Defence | None
    location: str | None
    damage: int
    blow: int
    parry_damage: int
    weapon_damage: int
    status: Status
    victim: int | None
    covered: bool
    weapon_slot: int
    parry_slot: int | None
    weapon_location: str | None
    poison: int | None

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        target: Effects = (Defended(),) if self.defence else ()
        if self.parry_damage and self.parry_slot is not None:
            target += (WeaponStruck(self.parry_slot, self.parry_damage),)
        actor = hurt(self.weapon_damage, self.weapon_location)
        if self.weapon_damage and not self.weapon_location:
            actor = (WeaponStruck(self.weapon_slot, self.weapon_damage),)
        return Aftermath(
            actor, target + hurt(self.blow, self.location) + ((Envenomed(self.poison),) if self.poison else ())
        )


class Unguarded(Struct, frozen=True):
    """Why the target makes no defence, when none was refused."""

    why: Literal["unable", "missile", "lacks"]


@checked
def exchange(
    dice: Dice,
    attacker: Side,
    defender: Side,
    modifier: int = 0,
    *,
    weapon: str | None = None,
    defence: Chosen | None = None,
    parry_with: str | None = None,
    vs_modifier: int = 0,
    share: int | None = None,
    ride: Count | None = None,
    aim: str | None = None,
    darkness: int = 0,
    earlier_tries: Count = 0,
    stance: Stance = "standing",
    target_prone: bool = False,
    target_helpless: bool = False,
    target_moving: bool = False,
    target_evading: bool = False,
    melee: Positive = 1,
    exposed: Collection[str] | None = None,
    mount_bonus: Expression | str | None = None,
    tables: Tables = BUILTIN,
) -> Exchange:
    """With its first usable weapon, against the target's best defence, unless either is chosen."""
    if defender.health.hp is None:
        raise RuleError("lacks-key", found=defender.name, key="hp")
    at = Situation(
        share, ride, aim, darkness, earlier_tries, stance, target_prone, target_helpless, target_moving, target_evading,
        melee, exposed,
    )  # fmt: skip
    thrust = thrust_of(attacker, tables, modifier, weapon, stance, mount_bonus)
    ward = ward_of(
        dice,
        defender,
        bool(thrust.own.missile),
        replace(at, stance=thrust.stance),
        tables,
        defence,
        parry_with,
        vs_modifier,
    )
    made = settled(dice, thrust, ward, tables)
    return replace(made, status=(defender.after(Hurt(made.blow, made.location)) if made.blow else defender).status)


class Thrust(Struct, frozen=True):
    """The attacker's part, before any die is rolled. `flesh` is the location that a natural weapon is."""

    name: str
    slot: int
    own: Listed
    stance: Stance
    terms: Terms
    armed: Armed
    flesh: str | None


class Ward(Struct, frozen=True):
    """The defender's part, with the `slot` of the weapon that parries."""

    at: Situation
    guard: Guard | None
    slot: int | None


def thrust_of(
    one: Side,
    tables: Tables,
    modifier: int = 0,
    weapon: str | None = None,
    stance: Stance = "standing",
    mount_bonus: Expression | str | None = None,
) -> Thrust:
    slot = _attacking_slot(one, weapon)
    if stance == "standing" and "prone" in one.health.conditions:
        stance = "prone"
    armed, flesh = _armed(one, slot, stance, mount_bonus, tables)
    terms = ("modifiers", modifier), *boost_terms(one.health.boosts, tables, "attack", "skills")
    return Thrust(one.name, slot, one.fighter.weapons[slot], stance, terms, armed, flesh.name if flesh else None)


def ward_of(
    dice: Dice,
    one: Side,
    missile: bool,
    at: Situation,
    tables: Tables,
    defence: Chosen | None = None,
    parry_with: str | None = None,
    modifier: int = 0,
) -> Ward:
    at = replace(
        at,
        target_prone=at.target_prone or "prone" in one.health.conditions,
        target_helpless=at.target_helpless or _is_helpless(one),
        body=armored_body(one.fighter, one.health, tables),
        target=one.name,
    )
    if _may_defend(dice, one, "parry" if parry_with else defence, missile, at.target_helpless):
        return Ward(at, *_guard(dice, one, defence, parry_with, modifier, tables))
    return Ward(at, None, None)


def settled(dice: Dice, thrust: Thrust, ward: Ward, tables: Tables) -> Exchange:
    """All but the `status`, which takes the defender's wounds."""
    own, at = thrust.own, ward.at
    struck = strike(dice, own.skill or 0, thrust.terms, thrust.armed, ward.guard, at, tables)
    damage = blow = (struck.damage or 0) if struck.victim == TARGET else 0
    if blow and struck.location:
        part = find_part(at.body or (), struck.location, at.target)
        damage = tables[WoundsTable].taken(part, Hurt(blow, struck.location))
    return Exchange(
        thrust.name, at.target, own.name, struck.outcome or "miss", struck.chance, struck.level, struck.defence,
        struck.location, damage, blow, struck.parry_damage or 0, struck.weapon_damage or 0, "ok", struck.victim,
        struck.covered, thrust.slot, ward.slot, thrust.flesh, own.poison if damage else None,
    )  # fmt: skip


def _is_helpless(one: Side) -> bool:
    return bool(one.unable) and "helpless" in one.game.conditions.in_effect(one.counted, None)[0]


def _attacking_slot(one: Side, typed: str | None) -> int:
    weapons = one.fighter.weapons
    if not weapons:
        raise RuleError("lacks-key", found=one.name, key="weapons")
    ready = [slot for slot in _named(one, typed) if readiness(one.fighter, one.health, slot) == "ready"]
    if not ready:
        raise _unusable(one, typed)
    lacking = {slot: key for slot in ready for key in ("damage", "skill") if getattr(weapons[slot], key) is None}
    if len(lacking) == len(ready):
        raise RuleError("lacks-key", found=one.name, key=f"weapons[{ready[0] + 1}].{lacking[ready[0]]}")
    return next(slot for slot in ready if slot not in lacking)


def _named(one: Side, typed: str | None) -> Sequence[int]:
    """The slots of the one weapon that a name, a beginning or a word stands for. With no name, all of them."""
    names = [weapon.name for weapon in one.fighter.weapons]
    if typed is None:
        return range(len(names))
    wanted = [word.removesuffix("s") or word for word in words_of(typed)]
    words = [[word.removesuffix("s") or word for word in words_of(name)] for name in names]
    for fits in (
        [name_key(name) == name_key(typed) for name in names],
        ["".join(own) == "".join(wanted) for own in words],
        ["".join(own).startswith("".join(wanted)) for own in words],
        [all(any(word.startswith(start) for word in own) for start in wanted) for own in words],
    ):
        if slots := [slot for slot, fit in enumerate(fits) if fit]:
            if len(known := list(dict.fromkeys(names[slot] for slot in slots))) > 1:
                raise RuleError("unclear-weapon", found=typed, weapons=", ".join(known))
            return slots
    raise RuleError("no-such-weapon", found=typed, who=one.name, weapons=", ".join(names) or "—")


def _unusable(one: Side, typed: str | None) -> RuleError:
    if typed is None:
        return RuleError("no-usable-weapon", who=one.name)
    slot = _named(one, typed)[0]
    code = "weapon-broken" if readiness(one.fighter, one.health, slot) == "broken" else "weapon-dropped"
    return RuleError(code, who=one.name, weapon=one.fighter.weapons[slot].name)


def _damage(one: Side, slot: int, bonus: Expression | str | None, tables: Tables) -> Weapon | None:
    own = one.fighter.weapons[slot]
    if own.damage is None:
        return None
    boosts = boost_terms(one.health.boosts, tables, "damage")
    return Weapon.bounded(own.damage, None if bonus == NO_BONUS else bonus, own.kind, boosts)


def _armed(
    one: Side, slot: int, stance: Stance, mount_bonus: Expression | str | None, tables: Tables
) -> tuple[Armed, Part | None]:
    """With the location that a natural weapon is."""
    own = one.fighter.weapons[slot]
    bonus = mount_bonus or bonus_with(one.fighter.bonus or NO_BONUS, own.missile, tables)
    weapon = _damage(one, slot, bonus if own.natural or stance != "prone" else None, tables)
    if own.missile or not own.natural:
        return Armed(weapon, None if own.missile else weapon_hp(one.fighter, one.health, slot)), None
    body = armored_body(one.fighter, one.health, tables)
    first_limb = next((part for part in body if part.kind == "limb"), body[0])
    flesh = find_part(body, own.location, one.name) if own.location else first_limb
    return Armed(weapon, natural=True, armor=flesh.armor), flesh


def _may_defend(dice: Dice, one: Side, chosen: Chosen | None, missile: bool, helpless: bool) -> bool:
    if chosen == "none":
        return False
    if (unable := helpless or one.unable) or (missile and not chosen):
        dice.note(Unguarded("unable" if unable else "missile"))
        return False
    return True


def _guard(
    dice: Dice, one: Side, chosen: Chosen | None, parry_with: str | None, modifier: int, tables: Tables
) -> tuple[Guard | None, int | None]:
    """The best chance; of equals, the weapon with the most hit points. It comes with that weapon's slot."""
    fighter, health = one.fighter, one.health
    terms = ("modifiers", modifier), *boost_terms(one.health.boosts, tables, "skills")
    slots = [] if chosen == "dodge" else _parrying_slots(one, parry_with)
    slot = max(slots, key=lambda slot: (fighter.weapons[slot].skill, weapon_hp(fighter, health, slot)), default=None)
    dodge = None if chosen == "parry" or parry_with else fighter.dodge
    if slot is not None and (skill := fighter.weapons[slot].skill or 0) >= (dodge or 0):
        hp, weapon = weapon_hp(fighter, health, slot), _damage(one, slot, fighter.bonus, tables)
        return Guard("parry", max(0, skill), terms, health.marks.defences, hp, weapon, fighter.weapons[slot].name), slot
    if dodge is not None:
        return Guard("dodge", max(0, dodge), terms, health.marks.defences), None
    if chosen == "dodge":
        raise RuleError("lacks-key", found=one.name, key="dex")
    if chosen == "parry":
        raise RuleError("nothing-parries", who=one.name)
    dice.note(Unguarded("lacks"))
    return None, None


def _parrying_slots(one: Side, typed: str | None) -> list[int]:
    weapons, named = one.fighter.weapons, _named(one, typed)
    fit = [slot for slot in named if weapons[slot].hp and not (weapons[slot].natural or weapons[slot].missile)]
    skilled = [slot for slot in fit if weapons[slot].skill is not None]
    ready = [slot for slot in skilled if readiness(one.fighter, one.health, slot) == "ready"]
    if typed is None or ready:
        return ready
    if not fit:
        raise RuleError("does-not-parry", weapon=weapons[named[0]].name)
    if not skilled:
        raise RuleError("lacks-key", found=one.name, key=f"weapons[{fit[0] + 1}].skill")
    raise _unusable(one, typed)
