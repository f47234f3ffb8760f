"""An attack against a parry or a dodge: who rolls what damage, and what it strikes."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.facts import Added
from meneuse.rules.runequest.check import CheckTable, Level, skill_roll
from meneuse.rules.runequest.damage import Weapon, armored, damage_roll
from meneuse.tables import Table, Tables

__all__ = ["Defence", "DefenceKind", "DefenceTable", "Outcome"]

DefenceKind = Literal["parry", "dodge"]
Outcome = Literal["hit", "parried", "dodged", "miss"]
Terms = tuple[tuple[str, int], ...]

_LEVELS: dict[str, Level] = {"normal": "success", "special": "special", "critical": "critical"}


class Cell(Table, frozen=True):
    damage: Literal["none", "normal", "special", "critical"]
    by: Literal["attacker", "defender"] = "attacker"
    loses: Literal["none", "one", "excess", "all"] = "none"
    bare: bool = False

    @property
    def lands(self) -> bool:
        return self.by == "attacker" and self.damage != "none"

    def lost(self, damage: int, hit_points: int) -> int:
        excess = max(0, damage - hit_points)
        return {"none": 0, "one": min(1, excess), "excess": excess, "all": damage}[self.loses]


class DefenceTable(Table, frozen=True):
    ID = "runequest/defence"

    parry: dict[Level, dict[Level, Cell]]
    dodge: dict[Level, dict[Level, Cell]]


class Defence(Struct, frozen=True):
    """`weapon` is the name of the one that parries, if it has one."""

    kind: DefenceKind
    chance: int
    level: Level
    weapon: str | None = None


class Guard(Struct, frozen=True, cache_hash=True):
    """How the target means to defend. `hp` and `weapon` are those of a parry, and `terms` change its chance."""

    kind: DefenceKind
    skill: int
    terms: Terms = ()
    earlier: int = 0
    hp: int | None = None
    weapon: Weapon | None = None
    name: str | None = None


class Clash(Struct, frozen=True):
    """Comes before the damage in the record."""

    cell: Cell


class Unreturned(Struct, frozen=True):
    """The parry would strike the attacking weapon, but lacks its damage or that weapon's hit points."""


def defence_roll(dice: Dice, guard: Guard, excess: int, tables: Tables) -> Defence:
    terms = [*guard.terms, ("earlier-defences", guard.earlier and -guard.earlier * tables[CheckTable].per_earlier_try)]
    chance = Added.of("vs-chance", ("skill", guard.skill), *terms, ("excess", -excess))
    hopeless = guard.skill == 0 and sum(amount for _, amount in terms) <= 0
    return Defence(
        guard.kind, chance.total, skill_roll(dice, chance, guard.kind, tables, hopeless=hopeless), guard.name
    )


def cell_for(level: Level, defence: Defence | None, tables: Tables) -> Cell:
    table = tables[DefenceTable]
    if defence is None:
        return table.parry[level]["failure"]
    return (table.parry if defence.kind == "parry" else table.dodge)[level][defence.level]


def strike_through(
    dice: Dice, cell: Cell, weapon: Weapon, parry_hp: int | None, armor: int, tables: Tables
) -> tuple[int | None, int]:
    """What wounds, or None if nothing gets past the parry; and what the parrying weapon loses."""
    dice.note(Clash(cell))
    level, armor = _LEVELS[cell.damage], 0 if cell.bare else armor
    if parry_hp is None and not (level == "critical" and armor):
        return damage_roll(dice, weapon, tables, level=level, armor=armor), 0
    rolled = damage_roll(dice, weapon, tables, level=level)
    if parry_hp is None:
        return armored(dice, rolled, armor), 0
    passes = rolled > parry_hp
    wound = armored(dice, rolled, armor if passes else 0, ("parrying-weapon", -parry_hp))
    return wound if passes else None, cell.lost(rolled, parry_hp)


def strike_back(dice: Dice, cell: Cell, weapon: Weapon, hp: int | None, armor: int, tables: Tables) -> int:
    """What the attacking weapon loses. With no `hp` it is a natural one, which takes all that passes its `armor`."""
    dice.note(Clash(cell))
    rolled = damage_roll(dice, weapon, tables, level=_LEVELS[cell.damage], armor=armor if hp is None else 0)
    return rolled if hp is None else cell.lost(rolled, hp)
