"""Each side's part before any die is rolled: the weapon that strikes, and the defence that meets it."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.boosts import boost_terms
from meneuse.rules.runequest.attack import Armed, Situation
from meneuse.rules.runequest.creature import armored_body, readiness, weapon_hp
from meneuse.rules.runequest.defence import DefenceKind, Guard, Terms
from meneuse.rules.runequest.derived import NO_BONUS, bonus_with
from meneuse.rules.runequest.location import Stance
from meneuse.rules.runequest.parts import Part, find_part
from meneuse.rules.runequest.setbacks import is_denied, suffers
from meneuse.rules.runequest.sheet import Weapon as Listed
from meneuse.rules.runequest.wielding import Side, damage_of, named_slots, ready_slots
from meneuse.tables import Tables

Chosen = Literal["parry", "dodge", "none"]


class Unguarded(Struct, frozen=True):
    """Why the target makes no defence, when none was refused."""

    why: Literal["unable", "missile", "lacks"]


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
    denied: Collection[DefenceKind] = (),
) -> Ward:
    at = replace(
        at,
        target_prone=at.target_prone or "prone" in one.health.conditions,
        target_helpless=at.target_helpless or _is_helpless(one),
        body=armored_body(one.fighter, one.health, tables),
        target=one.name,
    )
    if _may_defend(dice, one, "parry" if parry_with else defence, missile, at.target_helpless):
        return Ward(at, *_guard(dice, one, defence, parry_with, modifier, denied, tables))
    return Ward(at, None, None)


def _is_helpless(one: Side) -> bool:
    return bool(one.unable) and "helpless" in one.game.conditions.in_effect(one.counted, None)[0]


def _attacking_slot(one: Side, typed: str | None) -> int:
    weapons = one.fighter.weapons
    if not weapons:
        raise RuleError("lacks-key", found=one.name, key="weapons")
    ready = ready_slots(one, named_slots(one, typed))
    if not ready:
        raise _unusable(one, typed)
    lacking = {slot: key for slot in ready for key in ("damage", "skill") if getattr(weapons[slot], key) is None}
    if len(lacking) == len(ready):
        raise RuleError("lacks-key", found=one.name, key=f"weapons[{ready[0] + 1}].{lacking[ready[0]]}")
    return next(slot for slot in ready if slot not in lacking)


def _unusable(one: Side, typed: str | None) -> RuleError:
    if typed is None and not any(suffers(one.health, "stuck", slot) for slot in named_slots(one, None)[:1]):
        return RuleError("no-usable-weapon", who=one.name)
    slot = named_slots(one, typed)[0]
    code = "weapon-broken" if readiness(one.fighter, one.health, slot) == "broken" else "weapon-dropped"
    if suffers(one.health, "stuck", slot):
        code = "weapon-stuck"
    elif code != "weapon-broken" and (suffers(one.health, "dropped", slot) or suffers(one.health, "shield", slot)):
        code = "weapon-fumbled"
    return RuleError(code, who=one.name, weapon=one.fighter.weapons[slot].name)


def _armed(
    one: Side, slot: int, stance: Stance, mount_bonus: Expression | str | None, tables: Tables
) -> tuple[Armed, Part | None]:
    """With the location that a natural weapon is."""
    own = one.fighter.weapons[slot]
    bonus = mount_bonus or bonus_with(one.fighter.bonus or NO_BONUS, own.missile, tables)
    weapon = damage_of(one, slot, bonus if own.natural or stance != "prone" else None, tables)
    if own.missile or not own.natural:
        return Armed(weapon, None if own.missile else weapon_hp(one.fighter, one.health, slot)), None
    body = armored_body(one.fighter, one.health, tables)
    first_limb = next((part for part in body if part.kind == "limb"), body[0])
    flesh = find_part(body, own.location, one.name) if own.location else first_limb
    return Armed(weapon, natural=True, armor=flesh.armor), flesh


def denied_defences(one: Side, chosen: Chosen | None, parry_with: str | None, missile: bool) -> tuple[DefenceKind, ...]:
    """A shot that meets no defence anyway uses up none that was lost."""
    chosen = "parry" if parry_with else chosen
    kinds: tuple[DefenceKind, ...] = () if missile and chosen in (None, "none") else ("parry", "dodge")
    denied = tuple([kind for kind in kinds if is_denied(one.health, kind)])
    if chosen in denied:
        raise RuleError(f"{chosen}-denied", who=one.name)
    return denied


def _may_defend(dice: Dice, one: Side, chosen: Chosen | None, missile: bool, helpless: bool) -> bool:
    if chosen == "none":
        return False
    if (unable := helpless or one.unable) or (missile and not chosen):
        dice.note(Unguarded("unable" if unable else "missile"))
        return False
    return True


def _guard(
    dice: Dice,
    one: Side,
    chosen: Chosen | None,
    parry_with: str | None,
    modifier: int,
    denied: Collection[DefenceKind],
    tables: Tables,
) -> tuple[Guard | None, int | None]:
    """The best chance; of equals, the weapon with the most hit points. It comes with that weapon's slot."""
    fighter, health = one.fighter, one.health
    terms = ("modifiers", modifier), *boost_terms(one.health.boosts, tables, "skills")
    slots = [] if chosen == "dodge" or "parry" in denied else _parrying_slots(one, parry_with)
    slot = max(slots, key=lambda slot: (fighter.weapons[slot].skill, weapon_hp(fighter, health, slot)), default=None)
    dodge = None if chosen == "parry" or parry_with or "dodge" in denied else fighter.dodge
    if slot is not None and (skill := fighter.weapons[slot].skill or 0) >= (dodge or 0):
        hp, weapon = weapon_hp(fighter, health, slot), damage_of(one, slot, fighter.bonus, tables)
        return Guard("parry", max(0, skill), terms, health.marks.defences, hp, weapon, fighter.weapons[slot].name), slot
    if dodge is not None:
        return Guard("dodge", max(0, dodge), terms, health.marks.defences), None
    if chosen == "dodge":
        raise RuleError("lacks-key", found=one.name, key="dex")
    if chosen == "parry":
        raise RuleError("nothing-parries", who=one.name)
    dice.note(Unguarded("unable" if denied else "lacks"))
    return None, None


def _parrying_slots(one: Side, typed: str | None) -> list[int]:
    weapons, named = one.fighter.weapons, named_slots(one, typed)
    fit = [slot for slot in named if weapons[slot].hp and not (weapons[slot].natural or weapons[slot].missile)]
    skilled = [slot for slot in fit if weapons[slot].skill is not None]
    ready = ready_slots(one, skilled)
    if typed is None or ready:
        return ready
    if not fit:
        raise RuleError("does-not-parry", weapon=weapons[named[0]].name)
    if not skilled:
        raise RuleError("lacks-key", found=one.name, key=f"weapons[{fit[0] + 1}].skill")
    raise _unusable(one, typed)
