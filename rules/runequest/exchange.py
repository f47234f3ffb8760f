"""One fighter strikes another: the weapon, the defence, and what the wound leaves."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import LABELLED
from meneuse.rules.fight.boosts import boost_terms
from meneuse.rules.fight.effects import Aftermath, Effects, Hurt, Spend, hurt
from meneuse.rules.fight.game import Status
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.afflictions import Envenomed
from meneuse.rules.runequest.attack import TARGET, Armed, AttackLevel, Situation, let_in, strike
from meneuse.rules.runequest.defence import Defence, DefenceKind, Guard, Outcome, Terms, cell_for
from meneuse.rules.runequest.derived import NO_BONUS, bonus_with
from meneuse.rules.runequest.fighter import armored_body, readiness, weapon_hp
from meneuse.rules.runequest.fumble import Fumble, fumble_or_owe
from meneuse.rules.runequest.location import Stance
from meneuse.rules.runequest.parts import Part, find_part
from meneuse.rules.runequest.setbacks import LOST, is_denied, label_of, opening, suffers
from meneuse.rules.runequest.sheet import Weapon as Listed
from meneuse.rules.runequest.specials import Special, impale, slash
from meneuse.rules.runequest.wielding import Side, damage_of, named_slots, ready_slots
from meneuse.rules.runequest.wounds import Defended, WeaponStruck, WoundsTable
from meneuse.tables import BUILTIN, Count, Positive, Tables

__all__ = ["Chosen", "Exchange", "exchange"]

Chosen = Literal["parry", "dodge", "none"]


class Exchange(Struct, frozen=True):
    """`damage` is what the target loses of a `blow`, which is all that passed its parry and its armour.

    A slot is a weapon's place on its sheet, from 0. A natural weapon is hurt on its `weapon_location`.
    `victim` and `covered` are as in an `Attack`. `denied` are the defences that an earlier fumble took from the
    target, and `fumbles` has the attacker's, then the defender's. `special` is the roll that a slash or an impale adds.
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
    denied: tuple[DefenceKind, ...] = ()
    fumbles: tuple[Fumble, ...] = ()
    special: Special | None = None

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        wounds = self.wounds()
        actor, target = wounds.actor, (*wounds.target, *(Spend(label_of(LOST[kind])) for kind in self.denied))
        if self.level == "fumble" and self.fumbles:
            actor += self.fumbles[0].aftermath().actor
        if self.defence and self.defence.level == "fumble" and self.fumbles:
            target += self.fumbles[-1].aftermath().actor
        if self.special:
            more = self.special.aftermath().actor
            actor, target = (actor + more, target) if self.special.kind == "impale" else (actor, target + more)
        return Aftermath(actor, target)

    def wounds(self) -> Aftermath:
        """What the blow itself does."""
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
    """With its first usable weapon, against the target's best defence, unless either is chosen.

    The fumble table comes next, which exact dice leave out, and last the roll that a slash or an impale adds.
    """
    if is_denied(attacker.health, "attack"):
        raise RuleError("attack-denied", who=attacker.name)
    if defender.health.hp is None:
        raise RuleError("lacks-key", found=defender.name, key="hp")
    at = Situation(
        share, ride, aim, darkness, earlier_tries, stance, target_prone, target_helpless, target_moving, target_evading,
        melee, exposed,
    )  # fmt: skip
    thrust = thrust_of(attacker, tables, modifier, weapon, stance, mount_bonus)
    if bonus := opening(defender.health):
        thrust = replace(thrust, terms=(*thrust.terms, ("wide-open", bonus)))
    denied = _denied(defender, defence, parry_with, bool(thrust.own.missile))
    ward = ward_of(
        dice,
        defender,
        bool(thrust.own.missile),
        replace(at, stance=thrust.stance),
        tables,
        defence,
        parry_with,
        vs_modifier,
        denied,
    )
    made = settled(dice, thrust, ward, tables)

    def lay_open(dice: Dice, fumble: Fumble) -> None:
        nonlocal made
        made = _laid_open(dice, made, fumble, thrust, ward, tables)

    fumbles = [fumble_or_owe(dice, attacker, thrust.slot, tables)] if made.level == "fumble" else []
    if made.defence and made.defence.level == "fumble":
        fumbles.append(fumble_or_owe(dice, defender, ward.slot, tables, (lambda *_: None) if dice.exact else lay_open))
    hit = defender.after(Hurt(made.blow, made.location)) if made.blow else defender
    special = _special_or_owed(dice, made, thrust, hit, tables)
    status = "unconscious" if special and special.hours else hit.status
    if dice.exact:
        return replace(made, status=status, denied=denied)
    return replace(made, status=status, denied=denied, fumbles=tuple(fumbles), special=special)


def special_after(made: Exchange, thrust: "Thrust", hit: Side, tables: Tables) -> Literal["slash", "impale"] | None:
    """The roll that the blow calls for, given its target as it leaves it. A missile or a horn is no weapon to free."""
    if not made.blow or made.level not in ("special", "critical"):
        return None
    if cell_for("special" if made.level == "special" else "critical", made.defence, tables).damage == "normal":
        return None
    if thrust.own.kind == "impale":
        return None if thrust.own.missile or thrust.own.natural else "impale"
    whole = find_part(hit.fighter.body, made.location or "", hit.name).hp
    awake = hit.status not in ("unconscious", "dead")
    return (
        "slash" if thrust.own.kind == "slash" and whole and made.damage > whole and hit.fighter.con and awake else None
    )


def _special_or_owed(dice: Dice, made: Exchange, thrust: "Thrust", hit: Side, tables: Tables) -> Special | None:
    kind = special_after(made, thrust, hit, tables)

    def roll(dice: Dice) -> Special:
        dice.announce(about=hit.name if kind == "slash" else thrust.name)
        if kind == "slash":
            return slash(dice, made.damage, hit.fighter.con or 0, tables=tables)
        skill = (thrust.own.skill or 0) + sum(amount for source, amount in thrust.terms if source.startswith(LABELLED))
        return impale(dice, max(0, skill), slot=thrust.slot, tables=tables)

    if kind is None:
        return None
    rolled = roll(dice) if dice.exact and kind == "slash" else dice.aside(roll)
    return rolled if isinstance(rolled, Special) else Special(kind, "owed", slot=thrust.slot, faces=rolled.faces)


def _laid_open(dice: Dice, made: Exchange, fumble: Fumble, thrust: "Thrust", ward: "Ward", tables: Tables) -> Exchange:
    """It is the same blow, at the fumble's grade if that is worse."""
    harms = [mishap.damage or "rolled" for mishap in fumble.results if mishap.laid_open]
    harm = max(harms, key=("rolled", "greatest", "critical").index, default=None)
    stands = made.covered or made.victim not in (None, TARGET) or (made.location and harm == "rolled")
    if harm is None or stands or thrust.armed.weapon is None:
        return made
    struck = let_in(dice, made.location, harm, thrust.armed.weapon, ward.at, tables)
    blow = max(made.blow, struck.damage or 0)
    damage = _taken(blow, struck.location, ward.at, tables)
    return replace(
        made, outcome="miss" if struck.covered else "hit", victim=TARGET, location=struck.location, blow=blow,
        covered=struck.covered, damage=damage, poison=thrust.own.poison if damage else None,
    )  # fmt: skip


def _taken(blow: int, location: str | None, at: Situation, tables: Tables) -> int:
    if not (blow and location):
        return blow
    return tables[WoundsTable].taken(find_part(at.body or (), location, at.target), Hurt(blow, location))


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


def settled(dice: Dice, thrust: Thrust, ward: Ward, tables: Tables) -> Exchange:
    """All but the `status`, which takes the defender's wounds."""
    own, at = thrust.own, ward.at
    struck = strike(dice, own.skill or 0, thrust.terms, thrust.armed, ward.guard, at, tables)
    blow = (struck.damage or 0) if struck.victim == TARGET else 0
    damage = _taken(blow, struck.location, at, tables)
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


def _denied(one: Side, chosen: Chosen | None, parry_with: str | None, missile: bool) -> tuple[DefenceKind, ...]:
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
