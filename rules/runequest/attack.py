"""One blow or shot: its chance, the defence, who and where it hits, and its damage."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Bands, Dice, Expression, Pool
from meneuse.rules.dice.expression import as_dice
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.facts import Added
from meneuse.rules.fight.boosts import boost_terms
from meneuse.rules.fight.effects import Aftermath, Boost, Effects, hurt
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.aim import aimed_skill, divided
from meneuse.rules.runequest.body import usual_body
from meneuse.rules.runequest.check import (
    CheckTable,
    Level,
    Side,
    excess_losses,
    hindrances,
    is_hopeless,
    levels,
    note_level,
    opposing_roll,
    succeeded,
)
from meneuse.rules.runequest.damage import DamageKind, Weapon
from meneuse.rules.runequest.defence import (
    Cell,
    Defence,
    Guard,
    Outcome,
    Terms,
    Unreturned,
    cell_for,
    defence_roll,
    strike_back,
    strike_through,
)
from meneuse.rules.runequest.landing import landing
from meneuse.rules.runequest.location import Stance
from meneuse.rules.runequest.parts import Body, armor_at, find_part
from meneuse.rules.runequest.wounds import Defended
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables

__all__ = ["Attack", "AttackLevel", "AttackTable", "attack"]

AttackLevel = Level | Literal["stray"]
Handicap = Literal["prone", "target-moving", "target-evading"]

TARGET = 1


class AttackTable(Table, frozen=True):
    ID = "runequest/attack"

    easy_target: Count
    charge_metres: Count
    divisors: dict[Handicap, Positive]


class Attack(Struct, frozen=True):
    """`victim` is None on a miss, 1 for the target, and more for another fighter of a melee.

    If `covered`, the cover was struck in place of `location`. `damage` is None if no damage dice were given, and
    takes no account of `vs`, which does not say what defence it is. The last four are for a `defence` that does.
    """

    chance: int
    level: AttackLevel
    vs: Side | None
    victim: int | None
    location: str | None
    covered: bool
    damage: int | None
    outcome: Outcome | None = None
    defence: Defence | None = None
    parry_damage: int | None = None
    weapon_damage: int | None = None

    @property
    def value(self) -> AttackLevel:
        return self.level

    def aftermath(self) -> Aftermath:
        wounds = self.victim == TARGET and not (self.vs and succeeded(self.vs.level))
        defended: Effects = (Defended(),) if self.defence else ()
        return Aftermath(target=defended + hurt(self.damage if wounds else 0, self.location))


class Capped(Struct, frozen=True):
    skill: int
    ride: int


class Strayed(Struct, frozen=True):
    """Follows a d100 that missed `chance` but not `clear`, the chance outside a melee."""

    chance: int
    clear: int


class Armed(Struct, frozen=True):
    """What strikes. A parry can damage it if it has `hp`, or if it is `natural`, and then has its `armor`."""

    weapon: Weapon | None
    hp: int | None = None
    natural: bool = False
    armor: int = 0


class Situation(Struct, frozen=True, cache_hash=True):
    """As `attack` takes them. Without `armor`, it is that of the location struck."""

    share: int | None = None
    ride: int | None = None
    aim: str | None = None
    darkness: int = 0
    earlier_tries: int = 0
    stance: Stance = "standing"
    target_prone: bool = False
    target_helpless: bool = False
    target_moving: bool = False
    target_evading: bool = False
    melee: int = 1
    exposed: Collection[str] | None = None
    body: Body | None = None
    target: str = ""
    armor: int | None = None


class _Chance(Struct, frozen=True):
    """`clear` is the chance that a shot would have outside a melee."""

    final: int
    clear: int
    hopeless: bool


@checked
def attack(
    dice: Dice,
    skill: Count,
    modifier: int = 0,
    *,
    vs: Count | None = None,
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
    damage: Expression | str | None = None,
    bonus: Expression | str | None = None,
    mount_bonus: Expression | str | None = None,
    natural: bool = False,
    kind: DamageKind = "slash",
    armor: Count | None = None,
    dodge: Count | None = None,
    parry: Count | None = None,
    parry_hp: Positive | None = None,
    parry_damage: Expression | str | None = None,
    weapon_hp: Positive | None = None,
    earlier_defences: Count = 0,
    body: Body | None = None,
    boosts: Sequence[Boost] = (),
    tables: Tables = BUILTIN,
) -> Attack:
    """`stance` is the attacker's, `melee` counts the fighters shot into, and `exposed` is what cover leaves in view.

    `body` is the target's, with its armour unless `armor` is given, and `boosts` are the attacker's.
    """
    if sum(one is not None for one in (vs, dodge, parry)) > 1:
        raise RuleError("two-defences")
    if parry is not None and parry_hp is None:
        raise RuleError("missing-value", name="parry_hp")
    bonus = (mount_bonus or bonus) if natural or stance != "prone" else None
    weapon = None if damage is None else Weapon.bounded(damage, bonus, kind, boost_terms(boosts, tables, "damage"))
    guard, vs_terms = None, (("modifiers", vs_modifier),)
    if parry is not None:
        back = None if parry_damage is None else Weapon.bounded(parry_damage, None)
        guard = Guard("parry", parry, vs_terms, earlier_defences, parry_hp, back)
    elif dodge is not None:
        guard = Guard("dodge", dodge, vs_terms, earlier_defences)
    situation = Situation(
        share, ride, aim, darkness, earlier_tries, stance, target_prone, target_helpless, target_moving, target_evading,
        melee, exposed, body, armor=armor,
    )  # fmt: skip
    terms = ("modifiers", modifier), *boost_terms(boosts, tables, "attack")
    armed = Armed(weapon, None if natural else weapon_hp, natural)
    struck = strike(dice, skill, terms, armed, guard, situation, tables, vs, vs_modifier)
    return struck if guard else replace(struck, outcome=None, parry_damage=None, weapon_damage=None)


def strike(
    dice: Dice,
    skill: int,
    terms: Terms,
    armed: Armed,
    guard: Guard | None,
    at: Situation,
    tables: Tables,
    vs: int | None = None,
    vs_modifier: int = 0,
) -> Attack:
    """The chance, the two rolls, and what their levels give."""
    at = _with_own_names(at, tables)
    skill = _capped(dice, skill, at.ride)
    our_loss, their_loss = excess_losses(skill, guard.skill if guard else vs, at.share, tables)
    chance, level = dice.familiar(_attempt, skill, terms, our_loss, at, tables)
    side = None if vs is None else opposing_roll(dice, vs, vs_modifier, their_loss, "defence", tables)
    defence = dice.familiar(defence_roll, guard, their_loss, tables) if guard else None
    rolled = Attack(chance, level, side, None, None, False, 0 if armed.weapon else None, "miss", defence, 0, 0)
    victim = dice.total(Pool(1, at.melee), "victim") if level == "stray" else TARGET
    if victim != TARGET:
        guard = defence = None
    cell = cell_for("success" if level == "stray" else level, defence, tables)
    if cell.lands:
        parry_hp = guard.hp if guard and cell.loses != "none" else None
        return _landed(dice, replace(rolled, victim=victim), cell, armed.weapon, parry_hp, at, tables)
    if defence and (level == "stray" or succeeded(level)):
        rolled = replace(rolled, outcome="parried" if defence.kind == "parry" else "dodged")
    if cell.damage == "none":
        return rolled
    if guard and guard.weapon and (armed.natural or armed.hp):
        lost = dice.familiar(strike_back, cell, guard.weapon, armed.hp, armed.armor, tables)
        return replace(rolled, weapon_damage=lost)
    dice.note(Unreturned())
    return replace(rolled, weapon_damage=None)


def _attempt(
    dice: Dice, skill: int, terms: Terms, excess: int, at: Situation, tables: Tables
) -> tuple[int, AttackLevel]:
    easy = _easy_target(at.target_prone, at.target_helpless, tables)
    handicaps = _handicaps(at.stance, at.target_moving, at.target_evading)
    all_terms = [*terms, *hindrances(at.darkness, at.earlier_tries, tables), *easy]
    chance = _chance(dice, skill, all_terms, excess, at.aim is not None, handicaps, at.melee, tables)
    return chance.final, _attack_roll(dice, chance, tables)


def _landing(dice: Dice, at: Situation, critical: bool, tables: Tables) -> tuple[str, int]:
    """The location, and its armour."""
    struck = landing(dice, at.body, at.aim, at.stance, at.exposed, tables, reroll=critical)
    return struck, armor_at(at.body, struck) if at.armor is None else at.armor


def _landed(
    dice: Dice, rolled: Attack, cell: Cell, weapon: Weapon | None, parry_hp: int | None, at: Situation, tables: Tables
) -> Attack:
    struck, armor = dice.familiar(_landing, at, rolled.level == "critical", tables)
    if at.exposed is not None and struck not in at.exposed:
        return replace(rolled, location=struck, covered=True)
    hit: Outcome = "hit" if rolled.victim == TARGET else "miss"
    if weapon is None:
        unsettled = parry_hp is not None
        return replace(
            rolled, location=struck, outcome=None if unsettled else hit, parry_damage=None if unsettled else 0
        )
    wound, lost = dice.familiar(strike_through, cell, weapon, parry_hp, armor, tables)
    outcome = "parried" if wound is None else hit
    return replace(rolled, location=struck, damage=wound or 0, outcome=outcome, parry_damage=lost)


def let_in(dice: Dice, location: str | None, harm: str, weapon: Weapon, at: Situation, tables: Tables) -> Attack:
    """A blow that lands with no roll, on the `location` that it has already found, if any."""
    if harm == "greatest":
        weapon = Weapon(as_dice(str(weapon.greatest)), extra=weapon.extra)
    level: Level = "critical" if harm == "critical" else "success"
    cell, at = cell_for(level, None, tables), _with_own_names(at, tables)
    rolled = Attack(0, level, None, TARGET, location, False, 0)
    if location is None:
        return _landed(dice, rolled, cell, weapon, None, at, tables)
    return replace(rolled, damage=strike_through(dice, cell, weapon, None, armor_at(at.body, location), tables)[0])


def _with_own_names(at: Situation, tables: Tables) -> Situation:
    if at.aim is None and at.exposed is None:
        return at
    check_range("exposed", None if at.exposed is None else len(at.exposed), 1)
    body = at.body or usual_body("humanoid", tables)
    exposed = at.exposed and {find_part(body, name, at.target).name for name in at.exposed}
    return replace(at, aim=None if at.aim is None else find_part(body, at.aim, at.target).name, exposed=exposed)


def _capped(dice: Dice, skill: int, ride: int | None) -> int:
    if ride is None or ride >= skill:
        return skill
    dice.note(Capped(skill, ride))
    return ride


def _easy_target(prone: bool, helpless: bool, tables: Tables) -> list[tuple[str, int]]:
    bonus = tables[AttackTable].easy_target
    return [("target-helpless", bonus)] if helpless else [("target-prone", bonus)] if prone else []


def _handicaps(stance: Stance, moving: bool, evading: bool) -> list[Handicap]:
    present: dict[Handicap, bool] = {"prone": stance == "prone", "target-moving": moving, "target-evading": evading}
    return [handicap for handicap, applies in present.items() if applies]


def _chance(
    dice: Dice,
    skill: int,
    terms: list[tuple[str, int]],
    excess: int,
    aimed: bool,
    handicaps: list[Handicap],
    melee: int,
    tables: Tables,
) -> _Chance:
    """Aiming divides the skill, the terms are added, and the handicaps and the melee divide the sum."""
    base = aimed_skill(dice, skill, tables) if aimed else skill
    added = Added.of("chance", ("skill", base), *terms, ("excess", -excess))
    added.tell(dice)
    clear = added.total
    for handicap in handicaps:
        clear = divided(dice, clear, tables[AttackTable].divisors[handicap], handicap)
    return _Chance(divided(dice, clear, melee, "melee") if melee > 1 else clear, clear, is_hopeless(skill, terms))


def _attack_roll(dice: Dice, chance: _Chance, tables: Tables) -> AttackLevel:
    dice.announce("chance", chance.final)
    level = dice.pick(_levels(chance, tables[CheckTable]), "attack")
    if level == "stray":
        dice.note(Strayed(chance.final, chance.clear))
    else:
        note_level(dice, chance.final, level, tables[CheckTable], hopeless=chance.hopeless)
    return level


@lru_cache(maxsize=64)
def _levels(chance: _Chance, table: CheckTable) -> Bands[AttackLevel]:
    narrow, wide = levels(chance.final, table, chance.hopeless), levels(chance.clear, table, chance.hopeless)

    def read(face: int) -> AttackLevel:
        level = narrow.outcome(face)
        return "stray" if not succeeded(level) and succeeded(wide.outcome(face)) else level

    return Bands(100, [(top, read(top)) for top in sorted({*narrow.tops, *wide.tops})])
