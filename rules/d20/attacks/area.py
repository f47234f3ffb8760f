"""Several creatures who each save, with or without one roll of damage. It is the same in both d20 games."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal

from msgspec import Struct, to_builtins

from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.defences.reduction import DefencesTable, Source, percent_felt, through
from meneuse.rules.d20.defences.save import SaveKind, check_kind
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.rolls import save_roll
from meneuse.rules.d20.sheets.creature_types import CreatureTypesTable
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.dice.base import Announced
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import LABELLED, Added, Term
from meneuse.rules.fight.boosts import against, stacked, worn
from meneuse.rules.fight.effects import Aftermath, CallFor, Hurt, Spend, hurt
from meneuse.rules.fight.game import Status
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Tables

Totals = Mapping[str, Announced]


class Blast(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An area's damage once it is rolled. A scene's file keeps it while a save is owed, so its keys never change."""

    damage: Count
    dc: Count
    save: SaveKind
    types: tuple[str, ...] = ()
    negates: bool = False


class Caught(Struct, frozen=True):
    """`saved` is None for the dead, who roll nothing, and for a player whose save is `owed`, as is their `damage`.

    `fortitude_dc` is that of a save that it must then make, or die. `worn` is what its effects lose by it.
    """

    name: str
    saved: bool | None
    damage: int | None
    status: Status
    fortitude_dc: int | None = None
    owed: bool = False
    worn: tuple[Spend, ...] = ()


class Area(Struct, frozen=True):
    rolled: int
    targets: tuple[Caught, ...]

    @property
    def value(self) -> tuple[int | None, ...]:
        return tuple(one.damage for one in self.targets)

    @property
    def calls_for_saves(self) -> bool:
        return any(one.fortitude_dc for one in self.targets)

    def aftermath(
        self,
        dc: int = 0,
        save: SaveKind = "reflex",
        types: Sequence[str] = (),
        negates: bool = False,
        tables: Tables = BUILTIN,
    ) -> Aftermath:
        """It takes the area's own arguments again, for the saves that are owed."""
        blast = to_builtins(Blast(self.rolled, dc, save, tuple(types), negates))
        owe = (CallFor("save", tables[ConditionTable].GAME, blast | {"types": list(types)}, save),)
        return Aftermath(
            others=tuple(
                (one.name, owe if one.owed else hurt(one.damage, types=tuple(types)) + one.worn) for one in self.targets
            )
        )


class Reached(Struct, frozen=True):
    """Follows a target's save in the record."""

    bonus: Added
    damage: Added | None = None


class Saver(Struct, frozen=True):
    name: str
    outcome: Literal["saved", "failed"]


class Saves(Struct, frozen=True):
    dc: int
    targets: tuple[Saver, ...]

    @property
    def value(self) -> tuple[str, ...]:
        return tuple(one.outcome for one in self.targets)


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
    totals: Totals | None = None,
    tables: Tables = BUILTIN,
) -> Area:
    """A save halves the damage, or `negates` it. With no `types`, it meets no other defence.

    `totals` are the saves that were announced, by name. A player with none owes the save, but for exact dice.
    """
    check_kind(save)
    totals = totals or {}
    owing = {one.name for one in targets if one.player and one.name not in totals and not dice.exact}
    for one in (one for one in targets if one.status != "dead"):
        _check(one, save, rolls=one.name not in owing and one.name not in totals)
        if one.health.hp is None:
            raise RuleError("lacks-key", found=one.name, key="hp")
    blast = Blast(max(0, dice.total(damage, "damage")), dc, save, tuple(types), negates)
    caught = []
    for one in targets:
        if one.status == "dead":
            caught.append(Caught(one.name, None, 0, "dead"))
        elif one.name in owing:
            caught.append(Caught(one.name, None, None, one.status, owed=True))
        else:
            caught.append(caught_in(dice, one, blast, tables, totals.get(one.name)))
    return Area(blast.damage, tuple(caught))


def caught_in(dice: Dice, one: Contender, blast: Blast, tables: Tables, said: Announced | None = None) -> Caught:
    bonus = save_bonus(one, blast.save, tables)
    saved = save_roll(dice, bonus.total, blast.dc, blast.save, one.name, said)
    shares = shares_of(dice, one, saved, blast.save, blast.types, blast.negates, tables)
    defences = one.fighter.stat_block.defences.under(one.health.boosts)
    felt = through(defences, blast.damage, blast.types, tables, shares=shares, area=True)
    dice.note(Reached(bonus, felt))
    after = one.after(Hurt(felt.total, types=blast.types))
    dc = one.game.save_owed(one.fighter, after.health, felt.total, blast.types)
    return Caught(one.name, saved, felt.total, after.status, dc, worn=worn(one.health.boosts, bonus.terms + felt.terms))


def saves(dice: Dice, save: SaveKind, targets: Sequence[Contender], dc: int, totals: Totals, tables: Tables) -> Saves:
    """Nothing waits on these, so a player who has announced no total has it rolled. The dead are left out."""
    living, made = [one for one in targets if one.status != "dead"], []
    for one in living:
        _check(one, save, rolls=one.name not in totals)
    for one in living:
        bonus = save_bonus(one, save, tables)
        saved = save_roll(dice, bonus.total, dc, save, one.name, totals.get(one.name))
        dice.note(Reached(bonus))
        made.append(Saver(one.name, "saved" if saved else "failed"))
    return Saves(dc, tuple(made))


def _check(one: Contender, save: SaveKind, rolls: bool) -> None:
    if rolls and one.fighter.stat_block.number(save) is None:
        raise RuleError("lacks-key", found=one.name, key=save)


def save_bonus(one: Contender, save: str, tables: Tables, kinds: Collection[str] = ()) -> Added:
    """Some effects count only against some `kinds` of action or of actor."""
    changes = one.fighter.under(one.counted, tables).sources.get(save, ())
    usual = one.fighter.stat_block.number(save) or 0
    return Added(
        "save-bonus", (Term("base", usual), *changes, *stacked(against(one.health.boosts, kinds), save, tables))
    )


def shares_of(
    dice: Dice,
    one: Contender,
    saved: bool,
    save: str,
    types: Sequence[str],
    negates: bool,
    tables: Tables,
    source: Source = "magic",
    spell: bool = False,
) -> list[tuple[str, int]]:
    """Evasion is for a Reflex save for half, and not for the helpless. A `spell` is no channelled energy."""
    block, conditions = one.fighter.stat_block, one.fighter.under(one.counted, tables).conditions
    half, shares = tables[DefencesTable].saved_percent, []
    evasion = save == "reflex" and not negates and "helpless" not in conditions and block.evasion
    if saved:
        shares.append(("evasion", 0) if evasion else ("save", 0 if negates else half))
    elif evasion == "improved":
        shares.append(("evasion", half))
    for boost in one.health.boosts if saved and save == "reflex" else ():
        if boost.magic and boost.magic.halves and boost.magic.energy in types:
            shares.append((LABELLED + boost.label, 0))
    if block.incorporeal or "incorporeal" in conditions:
        table = tables[CreatureTypesTable]
        if {*table.reach_the_incorporeal, *table.reach_the_incorporeal_in_an_area * (not spell)}.isdisjoint(types):
            shares.append(("incorporeal", percent_felt(dice, source, tables)))
    return shares
