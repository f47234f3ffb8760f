"""An attack, its effects and its damage."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression, Pool
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.homebrew.damage_die import DamageDie
from meneuse.rules.homebrew.resolution import ResolutionTable, margins_won
from meneuse.rules.homebrew.weapons import Weapon, WeaponTable
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables

Precision = Literal["vague", "precise", "specific", "improbable"]
PRECISIONS: tuple[Precision, ...] = get_args(Precision)


class AttackTable(Table, frozen=True):
    ID = "homebrew/attack"

    effects_per_margin: Count
    most_effects: Count
    damage_per_effect: Count
    critical_effects: Count
    critical_damage: Expression
    vicious: Count
    reach: Signed
    whirled: Signed
    crowded: Signed


class Attack(Struct, frozen=True):
    """`location` is how well the blow is placed, if its effects were spent on that. `damage` needs a weapon."""

    outcome: Literal["miss", "hit", "critical"]
    difficulty: int
    modifier: int
    effects: int = 0
    location: Precision | None = None
    damage: int | None = None

    @property
    def value(self) -> Literal["miss", "hit", "critical"]:
        return self.outcome

    def aftermath(self, weapon: DamageDie | None = None, tables: Tables = BUILTIN) -> Aftermath:
        return Aftermath(target=hurt(self.damage, nonlethal=is_temporary(weapon, tables)))


@checked
def attack(
    dice: Dice,
    score: int,
    weapon: DamageDie | None = None,
    *,
    modifier: int = 0,
    defence: Count = 0,
    blocked: Count = 0,
    armor: Count = 0,
    placed: bool = False,
    critical_die: bool = False,
    vicious: bool = False,
    reach: bool = False,
    charge_damage: Count = 0,
    whirled: bool = False,
    crowded: bool = False,
    hurried: bool = False,
    attack_boosts: Sequence[Term] = (),
    damage_boosts: Sequence[Term] = (),
    tables: Tables = BUILTIN,
) -> Attack:
    """`weapon` comes from `damage_die`; `defence` and `blocked` come from `defend`.

    Effects go to damage unless the blow is `placed`. With `critical_die`, a critical adds damage and not an effect.
    """
    table, resolution = tables[AttackTable], tables[ResolutionTable]
    arm = named_weapon(weapon, tables)
    check_kind(arm, spear=reach or bool(charge_damage), flail=whirled or crowded, bow=hurried)
    modifiers = [
        ("modifiers", modifier),
        ("reach", table.reach if reach else 0),
        ("hurried", -arm.hurry_penalty if arm and hurried else 0),
        *((term.source, term.amount) for term in attack_boosts),
    ]
    net, difficulty = sum(amount for _, amount in modifiers), resolution.difficulty + defence

    threshold = resolution.critical - (table.vicious if vicious or (arm and arm.vicious) else 0)
    terms = [("score", score), *modifiers]
    margins, critical = dice.part(lambda dice: _test(dice, terms, difficulty, threshold, resolution))
    if margins is None:
        return Attack("miss", difficulty, net, damage=0 if weapon else None)
    effects = min(margins * table.effects_per_margin, table.most_effects)
    effects += table.critical_effects if critical and not critical_die else 0
    spent = min(effects, len(PRECISIONS)) if placed else 0

    damage = None
    if weapon:
        dealt = Added.of(
            "dealt",
            ("weapon", dice.total(weapon.dice, "damage")),
            ("critical", dice.total(table.critical_damage, "critical") if critical and critical_die else 0),
            ("effects", (effects - spent) * table.damage_per_effect),
            ("charge", charge_damage),
            ("whirled", table.whirled if whirled else 0),
            ("crowded", table.crowded if crowded else 0),
            *((term.source, term.amount) for term in damage_boosts),
            ("blocked", -blocked),
            ("armor", -max(0, armor - (arm.penetration if arm else 0))),
        )
        dealt.tell(dice)
        damage = max(0, dealt.total)
    location = PRECISIONS[spent - 1] if spent else None
    return Attack("critical" if critical else "hit", difficulty, net, effects, location, damage)


def _test(
    dice: Dice, terms: list[tuple[str, int]], difficulty: int, threshold: int, table: ResolutionTable
) -> tuple[int | None, bool]:
    """The margins, and whether it is critical. One die at a time, since that needs their sum as well as the best."""
    faces = []
    for _ in range(table.dice):
        dice.announce("total", difficulty)
        faces.append(dice.total(Pool(1, table.sides), "attack"))
    margins = margins_won(dice, Added.of("total", ("die", max(faces)), *terms), difficulty, table)
    return margins, sum(faces) >= threshold


def named_weapon(die: DamageDie | None, tables: Tables) -> Weapon | None:
    return tables[WeaponTable].find(die.weapon) if die and die.weapon else None


def is_temporary(die: DamageDie | None, tables: Tables) -> bool:
    arm = named_weapon(die, tables)
    return arm is not None and arm.harm == "temporary"


def check_kind(weapon: Weapon | None, *, spear: bool, flail: bool, bow: bool) -> None:
    """Bare dice may stand for a spear or a flail, but only a named bow has a penalty for haste."""
    if bow and (weapon is None or weapon.kind != "bow"):
        raise RuleError("hurried-needs-bow")
    if spear and weapon and weapon.kind != "spear":
        raise RuleError("not-a-spear")
    if flail and weapon and weapon.kind != "flail":
        raise RuleError("not-a-flail")
