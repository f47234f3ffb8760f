"""The d100 roll under all the others, alone or opposed."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.facts import Added
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Percent, Positive, Signed, Table, Tables

Level = Literal["critical", "special", "success", "failure", "fumble"]
Opposition = Literal["win", "tie", "none", "loss"]
# What changes a chance: the id of each source, and its amount.
Terms = tuple[tuple[str, int], ...]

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
    total_darkness: Count
    per_earlier_try: Count

    def last_failure(self, chance: int) -> int:
        """The highest face that is no fumble."""
        return 100 - self.fumble.of(-max(chance, 1))


class Side(Struct, frozen=True):
    """One side's d100 in an opposed roll."""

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


class Sure(Struct, frozen=True):
    """Follows a d100 that was not settled by its chance alone. `face` bounds the faces that always do so."""

    why: Literal["always-succeeds", "always-fails", "hopeless"]
    face: int = 0


@checked
def check(
    dice: Dice,
    skill: Count,
    modifier: int = 0,
    *,
    vs: Count | None = None,
    vs_modifier: int = 0,
    share: int | None = None,
    darkness: int = 0,
    earlier_tries: Count = 0,
    tables: Tables = BUILTIN,
) -> Check:
    """Roll a natural skill with its net modifier, against the natural skill `vs` if there is one.

    `darkness` is a penalty, given as a positive number. Like `earlier_tries`, it only hinders our side.
    """
    our_loss, their_loss = excess_losses(skill, vs, share, tables)
    terms = [("modifiers", modifier), *hindrances(darkness, earlier_tries, tables)]
    ours = Added.of("chance", ("skill", skill), *terms, ("excess", -our_loss))
    level = skill_roll(dice, ours, "check", tables, hopeless=is_hopeless(skill, terms))
    if vs is None:
        return Check(ours.total, level)
    theirs = opposing_roll(dice, vs, (("modifiers", vs_modifier),), their_loss, "opponent", tables)
    return Check(ours.total, level, theirs, compare(level, theirs.level))


def hindrances(darkness: int, earlier_tries: int, tables: Tables) -> list[tuple[str, int]]:
    if not darkness and not earlier_tries:
        return []
    table = tables[CheckTable]
    check_range("darkness", darkness, 0, table.total_darkness)
    return [("darkness", -darkness), ("earlier-tries", -earlier_tries * table.per_earlier_try)]


def is_hopeless(skill: int, terms: Iterable[tuple[str, int]]) -> bool:
    """A natural skill of 0 with no net bonus."""
    return skill == 0 and sum(amount for _, amount in terms) <= 0


def opposing_roll(dice: Dice, skill: int, terms: Terms, loss: int, purpose: str, tables: Tables) -> Side:
    chance = Added.of("vs-chance", ("skill", skill), *terms, ("excess", -loss))
    return Side(chance.total, skill_roll(dice, chance, purpose, tables, hopeless=is_hopeless(skill, terms)))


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
    last_failure = table.last_failure(chance)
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
    table = tables[CheckTable]
    dice.announce("chance", chance)
    level = dice.pick(levels(chance, table, hopeless), purpose)
    note_level(dice, chance, level, table, hopeless=hopeless)
    return level


def note_level(
    dice: Dice, chance: int, level: Level, table: CheckTable, *, hopeless: bool = False, floor: bool = True
) -> None:
    dice.note(Tested(chance, level))
    if hopeless:
        dice.note(Sure("hopeless"))
    elif chance >= table.always_fails and not succeeded(level):
        dice.note(Sure("always-fails", table.always_fails))
    elif floor and chance < table.always_succeeds and succeeded(level):
        dice.note(Sure("always-succeeds", table.always_succeeds))


def skill_roll(dice: Dice, chance: Added, purpose: str, tables: Tables, *, hopeless: bool = False) -> Level:
    """A level roll whose chance is a sum, shown when it has more than one term."""
    chance.tell(dice)
    return level_roll(dice, chance.total, purpose, tables, hopeless=hopeless)


def pass_roll(dice: Dice, chance: int, purpose: str, tables: Tables, *, floor: bool = True) -> bool:
    """A roll whose level does not matter. Without `floor`, the lowest faces are no sure success."""
    table = tables[CheckTable]
    highest = min(max(chance, table.always_succeeds) if floor else chance, table.always_fails - 1)
    dice.announce("chance", chance)
    passed = dice.pick(Bands.percent(highest), purpose)
    note_level(dice, chance, "success" if passed else "failure", table, floor=floor)
    return passed
