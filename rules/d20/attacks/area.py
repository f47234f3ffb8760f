"""One roll of damage on several creatures, who each save. It is the same in both d20 games."""

from collections.abc import Sequence

from msgspec import Struct

from meneuse.rules.d20.defences.reduction import DefencesTable, percent_felt, through
from meneuse.rules.d20.defences.save import SaveKind, check_kind
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.rolls import save_roll
from meneuse.rules.d20.sheets.creature_types import CreatureTypesTable
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.fight.effects import Aftermath, Hurt, hurt
from meneuse.rules.fight.game import Status
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Tables


class Caught(Struct, frozen=True):
    """`saved` is None for the dead, who roll nothing. `fortitude_dc` is that of a save that it then owes, or dies."""

    name: str
    saved: bool | None
    damage: int
    status: Status
    fortitude_dc: int | None = None


class Area(Struct, frozen=True):
    rolled: int
    targets: tuple[Caught, ...]

    @property
    def value(self) -> tuple[int, ...]:
        return tuple(one.damage for one in self.targets)

    def aftermath(self) -> Aftermath:
        return Aftermath(others=tuple((one.name, hurt(one.damage)) for one in self.targets))


class Reached(Struct, frozen=True):
    """Follows a target's save in the record."""

    bonus: Added
    damage: Added


@checked
def area(
    dice: Dice,
    damage: Expression | str,
    targets: Sequence[Contender],
    dc: Count,
    *,
    save: SaveKind = "reflex",
    types: Sequence[str] = (),
    negates: bool = False,
    tables: Tables = BUILTIN,
) -> Area:
    """A save halves the damage, or `negates` it. With no `types`, it meets no other defence."""
    check_kind(save)
    bonuses = [None if one.status == "dead" else _bonus(one, save, tables) for one in targets]
    rolled = max(0, dice.total(damage, "damage"))
    caught = []
    for one, bonus in zip(targets, bonuses, strict=True):
        if bonus is None:
            caught.append(Caught(one.name, None, 0, "dead"))
            continue
        saved = save_roll(dice, bonus.total, dc, save, about=one.name)
        shares = _shares(dice, one, saved, save, types, negates, tables)
        felt = through(one.fighter.stat_block.defences, rolled, types, tables, shares=shares, area=True)
        dice.note(Reached(bonus, felt))
        after = one.after(Hurt(felt.total))
        owed = one.game.save_owed(one.fighter, after.health, felt.total)
        caught.append(Caught(one.name, saved, felt.total, after.status, owed))
    return Area(rolled, tuple(caught))


def _bonus(one: Contender, save: SaveKind, tables: Tables) -> Added:
    usual = one.fighter.stat_block.number(save)
    if usual is None or one.health.hp is None:
        raise RuleError("lacks-key", found=one.name, key=save if usual is None else "hp")
    changes = one.fighter.under(one.counted, tables).sources.get(save, ())
    return Added("save-bonus", (Term("base", usual), *changes, *stacked(one.health.boosts, "saves", tables)))


def _shares(
    dice: Dice, one: Contender, saved: bool, save: SaveKind, types: Sequence[str], negates: bool, tables: Tables
) -> list[tuple[str, int]]:
    """Evasion is for a Reflex save for half, and not for the helpless."""
    block, conditions = one.fighter.stat_block, one.fighter.under(one.counted, tables).conditions
    half, shares = tables[DefencesTable].saved_percent, []
    evasion = save == "reflex" and not negates and "helpless" not in conditions and block.evasion
    if saved:
        shares.append(("evasion", 0) if evasion else ("save", 0 if negates else half))
    elif evasion == "improved":
        shares.append(("evasion", half))
    if block.incorporeal or "incorporeal" in conditions:
        table = tables[CreatureTypesTable]
        if {*table.reach_the_incorporeal, *table.reach_the_incorporeal_in_an_area}.isdisjoint(types):
            shares.append(("incorporeal", percent_felt(dice, "magic", tables)))
    return shares
