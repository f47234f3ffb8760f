"""Finishing off a helpless creature."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.attacks.damage import Multiplier, critical_of, harm, weapon_damage
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.conditions.wounds import check_alive
from meneuse.rules.d20.defences.reduction import through
from meneuse.rules.d20.fighters.matchup import NO_BLOCK
from meneuse.rules.d20.rolls import save_roll
from meneuse.rules.d20.sheets.damage_types import ENERGIES, type_id
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.dice import Dice, Expression, as_dice
from meneuse.rules.dice.annotated import by_note, damage_parts
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.effects import Aftermath, become
from meneuse.rules.names import words_of
from meneuse.rules.pathfinder.attack import AttackTable
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables

__all__ = ["CoupDeGrace", "coup_de_grace"]


class CoupDeGrace(Struct, frozen=True):
    """`hp` is what the victim has left. `saved` is None if it made no save."""

    outcome: Literal["dead", "alive"]
    damage: int
    nonlethal: bool
    hp: int
    dc: int
    saved: bool | None
    nonlethal_part: int = 0

    @property
    def value(self) -> str:
        return self.outcome

    def aftermath(self) -> Aftermath:
        wounds = harm(self.damage, self.nonlethal_part, self.nonlethal)
        return Aftermath(target=wounds + become("dead", self.saved is False))


@checked
def coup_de_grace(
    dice: Dice,
    damage: Expression | str,
    hp: Signed,
    con: Positive,
    fortitude: Signed,
    *,
    multiplier: Multiplier | None = None,
    sneak: Expression | str | None = None,
    types: Collection[str] = (),
    vs_block: StatBlock = NO_BLOCK,
    tables: Tables = BUILTIN,
) -> CoupDeGrace:
    """A sure critical hit, then a save against death. `hp`, `con` and `fortitude` are the victim's.

    With its sheet, `vs_block`, its defences meet the weapon's `types`, and what is lifeless makes no save and is
    destroyed at 0.
    """
    lifeless = vs_block.nature.lifeless
    check_alive(hp, 0 if lifeless else con)
    sneak = None if "precision" in vs_block.defences.immune else sneak
    table = tables[AttackTable]
    rolls = multiplier or critical_of(damage).multiplier or table.multiplier
    weapon, _, extra = damage_parts(as_dice(damage, damage=True))
    blow, subdual = weapon_damage(dice, weapon, rolls, (), sneak, table.least_damage)
    dealt, nonlethal = _felt(dice, blow, bool(subdual), extra, frozenset({"weapon", *types}), vs_block, tables)
    left, wholly = hp - dealt + nonlethal, 0 < nonlethal == dealt
    dc = Added.of("dc", ("base", tables[ConditionTable].figures.coup_de_grace_dc), ("damage", dealt))
    saved = None
    if lifeless:
        return CoupDeGrace("alive" if left > 0 else "dead", dealt - nonlethal, False, left, dc.total, None)
    if left > -con:
        dice.note(dc)
        saved = save_roll(dice, fortitude, dc.total, "fortitude")
    return CoupDeGrace("alive" if saved else "dead", dealt, wholly, left, dc.total, saved, 0 if wholly else nonlethal)


def _felt(
    dice: Dice,
    blow: int,
    subdues: bool,
    extra: Expression | None,
    types: frozenset[str],
    block: StatBlock,
    tables: Tables,
) -> tuple[int, int]:
    """With the extra dice, and past the defences. The second number is the part that is nonlethal."""
    parts, terms = {(types, subdues): blow}, [Term("weapon", blow)]
    for own, note in by_note(extra) if extra else ():
        energies = frozenset(ENERGIES).intersection(map(type_id, words_of(note)))
        terms.append(Term("extra", more := max(0, dice.total(own, "extra"))))
        parts[energies or types, False] = parts.get((energies or types, False), 0) + more
    felt = {key: through(block.defences, amount, key[0], tables, nonlethal=key[1]) for key, amount in parts.items()}
    total = Added("damage-dealt", (*terms, *(term for one in felt.values() for term in one.terms[1:])))
    if len(total.terms) > 1:
        dice.note(total)
    return total.total, felt[types, True].total if subdues else 0
