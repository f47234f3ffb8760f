"""One blow or shot: its chance, the defence, who and where it hits, and its damage."""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice, Expression, Pool
from meneuse.rules.errors import check_range
from meneuse.rules.facts import Added
from meneuse.rules.runequest.aim import aimed_skill, divided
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
from meneuse.rules.runequest.damage import DamageKind, Weapon, damage_roll
from meneuse.rules.runequest.location import Location, LocationTable, Stance, hit_location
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
    takes no account of the defence `vs`.
    """

    chance: int
    level: AttackLevel
    vs: Side | None
    victim: int | None
    location: Location | None
    covered: bool
    damage: int | None

    @property
    def value(self) -> AttackLevel:
        return self.level


class Capped(Struct, frozen=True):
    skill: int
    ride: int


class Strayed(Struct, frozen=True):
    """Follows a d100 that missed `chance` but not `clear`, the chance outside a melee."""

    chance: int
    clear: int


class AimedAtCover(Struct, frozen=True):
    location: Location


class OutOfReach(Struct, frozen=True):
    """The attacker's location die reaches nothing in view, so a critical rerolls on the whole table."""


class Covered(Struct, frozen=True):
    """Follows a location that is behind cover."""


def attack(
    dice: Dice,
    skill: int,
    modifier: int = 0,
    *,
    vs: int | None = None,
    vs_modifier: int = 0,
    share: int | None = None,
    ride: int | None = None,
    aim: Location | None = None,
    darkness: int = 0,
    earlier_tries: int = 0,
    stance: Stance = "standing",
    target_prone: bool = False,
    target_helpless: bool = False,
    target_moving: bool = False,
    target_evading: bool = False,
    melee: int = 1,
    exposed: Collection[Location] | None = None,
    damage: Expression | None = None,
    bonus: Expression | None = None,
    mount_bonus: Expression | None = None,
    natural: bool = False,
    kind: DamageKind = "slash",
    armor: int = 0,
    tables: Tables = BUILTIN,
) -> Attack:
    """`stance` is the attacker's, `melee` counts the fighters shot into, and `exposed` is what cover leaves in view."""
    for name, number in (("skill", skill), ("vs", vs), ("ride", ride), ("armor", armor)):
        check_range(name, number, 0)
    check_range("melee", melee, 1)
    check_range("exposed", None if exposed is None else len(exposed), 1)
    if mount_bonus is not None:
        bonus = mount_bonus
    weapon = None if damage is None else Weapon(damage, None if stance == "prone" and not natural else bonus, kind)
    if weapon:
        weapon.check_bounded()
    table = tables[AttackTable]

    if ride is not None and ride < skill:
        dice.note(Capped(skill, ride))
        skill = ride
    our_loss, their_loss = excess_losses(skill, vs, share, tables)
    terms = [("modifiers", modifier), *hindrances(darkness, earlier_tries, tables)]
    if target_prone or target_helpless:
        terms.append(("target-helpless" if target_helpless else "target-prone", table.easy_target))
    base = aimed_skill(dice, skill, tables) if aim else skill
    added = Added.of("chance", ("skill", base), *terms, ("excess", -our_loss))
    if len(added.terms) > 1:
        dice.note(added)
    clear = added.total
    handicaps: dict[Handicap, bool] = {
        "prone": stance == "prone",
        "target-moving": target_moving,
        "target-evading": target_evading,
    }
    for handicap, applies in handicaps.items():
        if applies:
            clear = divided(dice, clear, table.divisors[handicap], handicap)
    chance = divided(dice, clear, melee, "melee") if melee > 1 else clear

    hopeless = is_hopeless(skill, terms)
    level = dice.pick(_levels(chance, clear, tables[CheckTable], hopeless), "attack")
    if level == "stray":
        dice.note(Strayed(chance, clear))
    else:
        note_level(dice, chance, level, tables[CheckTable], hopeless=hopeless)
    defence = None if vs is None else opposing_roll(dice, vs, vs_modifier, their_loss, "defence", tables)
    if level != "stray" and not succeeded(level):
        return Attack(chance, level, defence, None, None, False, 0 if weapon else None)

    victim = dice.total(Pool(1, melee), "victim") if level == "stray" else TARGET
    struck = _locate(dice, aim, stance, exposed, tables, reroll=level == "critical")
    covered = exposed is not None and struck not in exposed
    if weapon is None or covered:
        return Attack(chance, level, defence, victim, struck, covered, 0 if weapon else None)
    dealt = damage_roll(dice, weapon, tables, level="success" if level == "stray" else level, armor=armor)
    return Attack(chance, level, defence, victim, struck, False, dealt)


@lru_cache(maxsize=64)
def _levels(chance: int, clear: int, table: CheckTable, hopeless: bool) -> Bands[AttackLevel]:
    """`clear` is the chance that the shot would have outside a melee."""
    narrow, wide = levels(chance, table, hopeless), levels(clear, table, hopeless)

    def read(face: int) -> AttackLevel:
        level = narrow.outcome(face)
        return "stray" if not succeeded(level) and succeeded(wide.outcome(face)) else level

    return Bands(100, [(top, read(top)) for top in sorted({*narrow.tops, *wide.tops})])


def _locate(
    dice: Dice,
    aim: Location | None,
    stance: Stance,
    exposed: Collection[Location] | None,
    tables: Tables,
    *,
    reroll: bool,
) -> Location:
    if exposed is None:
        return aim or hit_location(dice, tables, stance)

    def roll(dice: Dice, _: Location | None) -> Location:
        struck = hit_location(dice, tables, stance)
        if struck not in exposed:
            dice.note(Covered())
        return struck

    struck = aim or roll(dice, None)
    if aim and aim not in exposed:
        dice.note(AimedAtCover(aim))
    if reroll and struck not in exposed:
        if set(exposed).isdisjoint(tables[LocationTable].bands[stance].outcomes):
            dice.note(OutOfReach())
            stance = "standing"
        struck, _ = dice.play(roll, struck, lambda found: found in exposed)
    return struck
