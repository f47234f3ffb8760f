"""The d100 roll under all the others, alone or opposed."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.facts import Added
from meneuse.tables import BUILTIN, Percent, Positive, Signed, Table, Tables

__all__ = ["Check", "CheckTable", "Level", "Opposition", "Side", "check"]

Level = Literal["critical", "special", "success", "failure", "fumble"]
Opposition = Literal["win", "tie", "none", "loss"]

RANKS: dict[Level, int] = {"critical": 3, "special": 2, "success": 1, "failure": 0, "fumble": 0}


class Share(Table, frozen=True):
    add: Signed
    divisor: Positive

    def of(self, chance: int) -> int:
        return max(1, (chance + self.add) // self.divisor)


class CheckTable(Table, frozen=True, cache_hash=True):
    ID = "runequest/check"

    critical: Share
    special: Share
    fumble: Share
    always_succeeds: Percent
    always_fails: Positive
    mastery: Positive


class Side(Struct, frozen=True):
    chance: int
    level: Level


class Check(Struct, frozen=True):
    """`vs` and `outcome` are None unless the roll was opposed."""

    chance: int
    level: Level
    vs: Side | None = None
    outcome: Opposition | None = None

    @property
    def value(self) -> Level | Opposition:
        return self.outcome or self.level


class Tested(Struct, frozen=True):
    """Follows a d100 in the record."""

    chance: int
    level: Level


def check(
    dice: Dice,
    skill: int,
    modifier: int = 0,
    *,
    vs: int | None = None,
    vs_modifier: int = 0,
    share: int | None = None,
    tables: Tables = BUILTIN,
) -> Check:
    """Roll a natural skill with its net modifier, against the natural skill `vs` if there is one."""
    check_range("skill", skill, 0)
    check_range("vs", vs, 0)
    our_loss, their_loss = excess_losses(skill, vs, share, tables)
    ours = Added.of("chance", ("skill", skill), ("modifiers", modifier), ("excess", -our_loss))
    level = skill_roll(dice, ours, "check", tables, hopeless=skill == 0 and modifier <= 0)
    if vs is None:
        return Check(ours.total, level)
    theirs = Added.of("vs-chance", ("skill", vs), ("modifiers", vs_modifier), ("excess", -their_loss))
    their_level = skill_roll(dice, theirs, "opponent", tables, hopeless=vs == 0 and vs_modifier <= 0)
    return Check(ours.total, level, Side(theirs.total, their_level), compare(level, their_level))


def excess_losses(skill: int, vs: int | None, share: int | None, tables: Tables) -> tuple[int, int]:
    """What each side of an opposed roll loses because the best natural skill passes 100."""
    if vs is None:
        return 0, 0
    mastery = tables[CheckTable].mastery
    excess = max(skill, vs, mastery) - mastery
    if share is None:
        return excess, excess
    ours = excess if skill >= vs else 0
    if not 0 <= share <= ours:
        raise RuleError("share-too-large", excess=ours)
    return excess, share if skill >= vs else excess


def compare(ours: Level, theirs: Level) -> Opposition:
    if RANKS[ours] == RANKS[theirs]:
        return "tie" if succeeded(ours) else "none"
    return "win" if RANKS[ours] > RANKS[theirs] else "loss"


def succeeded(level: Level) -> bool:
    return RANKS[level] > 0


def divide_up(value: int, divisor: int) -> int:
    return -(-value // divisor)


@lru_cache(maxsize=512)
def levels(chance: int, table: CheckTable, hopeless: bool = False) -> Bands[Level]:
    if hopeless:
        return Bands(100, [(100, "failure")])
    row = max(chance, 1)
    last_failure = 100 - table.fumble.of(-row)
    last_success = min(max(row, table.always_succeeds), table.always_fails - 1, last_failure)
    bands: list[tuple[int, Level]] = [
        (min(table.critical.of(row), last_success), "critical"),
        (min(table.special.of(row), last_success), "special"),
        (last_success, "success"),
        (last_failure, "failure"),
        (100, "fumble"),
    ]
    return Bands(100, bands)


def level_roll(dice: Dice, chance: int, purpose: str, tables: Tables, *, hopeless: bool = False) -> Level:
    """`hopeless` is for a natural skill of 0 with no net bonus, which fails whatever the die shows."""
    level = dice.pick(levels(chance, tables[CheckTable], hopeless), purpose)
    dice.note(Tested(chance, level))
    return level


def skill_roll(dice: Dice, chance: Added, purpose: str, tables: Tables, *, hopeless: bool = False) -> Level:
    """A level roll whose chance is a sum, shown when it has more than one term."""
    if len(chance.terms) > 1:
        dice.note(chance)
    return level_roll(dice, chance.total, purpose, tables, hopeless=hopeless)


def pass_roll(dice: Dice, chance: int, purpose: str, tables: Tables, *, floor: bool = True) -> bool:
    """A roll whose level does not matter. Without `floor`, the lowest faces are no sure success."""
    table = tables[CheckTable]
    highest = min(max(chance, table.always_succeeds) if floor else chance, table.always_fails - 1)
    passed = dice.pick(Bands.percent(highest), purpose)
    dice.note(Tested(chance, "success" if passed else "failure"))
    return passed
