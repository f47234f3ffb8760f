"""Striking a weapon, a shield or a carried object."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.attacks.attack import object_damage
from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.dnd35.contest import ContestTable, Side, Size, Weapon, wins
from meneuse.rules.dnd35.d20 import aiming, hits
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Boost
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables

Outcome = Literal["missed", "damaged", "broken"]


class SunderTable(Table, frozen=True):
    ID = "dnd35/sunder"

    object_ac: Signed
    weapons: dict[Weapon, Signed]
    object_sizes: dict[Size, Signed]


class Sunder(Struct, frozen=True):
    """A weapon or shield has a `vs`, and a carried object an `ac`.

    `damage` is what passed the hardness and `hp` what the object has left. Each is None if it was not given.
    """

    outcome: Outcome
    bonus: int
    vs: Side | None
    ac: int | None
    provokes: bool
    damage: int | None
    hp: int | None

    @property
    def value(self) -> Outcome:
        return self.outcome


class Absorbed(Struct, frozen=True):
    """Follows the damage in the record."""

    hardness: int
    damage: int


@checked
def sunder(
    dice: Dice,
    bonus: Signed,
    vs: Signed | None = None,
    *,
    size: Size = "medium",
    vs_size: Size = "medium",
    improved: bool = False,
    weapon: Weapon = "one-handed",
    vs_weapon: Weapon = "one-handed",
    object_size: Size | None = None,
    vs_dex_modifier: Signed = 0,
    damage: Expression | str | None = None,
    hardness: Count = 0,
    hp: Positive | None = None,
    boosts: Sequence[Boost] = (),
    vs_boosts: Sequence[Boost] = (),
    sides: Matchup | None = None,
    tables: Tables = BUILTIN,
) -> Sunder:
    """Oppose the attack bonus `vs` of whoever wields the target, or attack the AC of an object of `object_size`."""
    if weapon == "ranged":
        raise RuleError("ranged-sunder")
    if vs_weapon == "unarmed":
        raise RuleError("unarmed-defender")
    table, contest = tables[SunderTable], tables[ContestTable]
    unharmed, aim = None if damage is None else 0, aiming(sides, boosts, tables)
    if vs is not None and object_size is None:
        attacker = contest.side("attacker", bonus, size, (weapon, table.weapons[weapon]), *aim, improved=improved)
        vs_aim = aiming(sides and sides.reversed(), vs_boosts, tables)
        defender = contest.side("defender", vs, vs_size, (vs_weapon, table.weapons[vs_weapon]), *vs_aim)
        hit = wins(dice, attacker, defender)
        missed = Sunder("missed", attacker.total, Side(defender.total), None, not improved, unharmed, hp)
    elif vs is None and object_size is not None:
        attacker = Added.of("attacker", ("base", bonus), ("improved", contest.improved * improved), *aim)
        sized = (object_size, table.object_sizes[object_size])
        ac = Added.of("object-ac", ("base", table.object_ac), sized, ("dex", vs_dex_modifier))
        attacker.tell(dice)
        ac.tell(dice)
        hit = hits(dice, attacker.total, ac.total, "attacker", tables)
        missed = Sunder("missed", attacker.total, None, ac.total, not improved, unharmed, hp)
    else:
        raise RuleError("one-target")
    if not hit:
        return missed
    if damage is None:
        return replace(missed, outcome="damaged")
    dealt = max(0, object_damage(dice, sides or Matchup(tables, boosts=tuple(boosts)), damage) - hardness)
    if hardness:
        dice.note(Absorbed(hardness, dealt))
    left = None if hp is None else max(0, hp - dealt)
    return replace(missed, outcome="broken" if left == 0 else "damaged", damage=dealt, hp=left)
