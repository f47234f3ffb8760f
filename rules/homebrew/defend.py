"""A dodge, a parry or a block."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.facts import Added, Term
from meneuse.rules.homebrew.resolution import ResolutionTable, margins_won
from meneuse.rules.homebrew.weapons import Shield
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables

How = Literal["dodge", "parry", "block"]

# There are five sizes of weapon.
_WIDEST_GAP = 4


class DefendTable(Table, frozen=True):
    ID = "homebrew/defend"

    initiative_step: Positive
    per_length: Count
    longer_divisor: Positive
    reach: Signed
    flail: Signed
    success: Count
    per_margin: Count
    shields: dict[Shield, Count]


class Defence(Struct, frozen=True):
    """A dodge or parry gives `difficulty_added`, and a block gives `blocked`."""

    success: bool
    modifier: int
    difficulty_added: int
    blocked: int

    @property
    def value(self) -> int:
        return self.difficulty_added + self.blocked


def defend(
    dice: Dice,
    score: int,
    how: How,
    *,
    modifier: int = 0,
    initiative_gap: int = 0,
    length_gap: int = 0,
    shield: Shield | None = None,
    flail: bool = False,
    reach: bool = False,
    boosts: Sequence[Term] = (),
    tables: Tables = BUILTIN,
) -> Defence:
    """The gaps are the attacker's lead. Length matters only to a parry, and a flail only to a block."""
    check_range("length_gap", length_gap, -_WIDEST_GAP, _WIDEST_GAP)
    if how == "block" and shield is None:
        raise RuleError("no-shield")
    table, resolution = tables[DefendTable], tables[ResolutionTable]
    modifiers = [
        ("modifiers", modifier),
        *circumstances(how, initiative_gap, length_gap, flail, table),
        ("reach", table.reach if reach else 0),
        *((term.source, term.amount) for term in boosts),
    ]
    dice.announce("total", resolution.difficulty)
    total = Added.of("total", ("die", dice.total(resolution.best_die, how)), ("score", score), *modifiers)
    margins = margins_won(dice, total, resolution.difficulty, resolution)
    net = sum(amount for _, amount in modifiers)
    if margins is None:
        return Defence(False, net, 0, 0)
    if how == "block" and shield:
        return Defence(True, net, 0, table.shields[shield])
    return Defence(True, net, table.success + table.per_margin * margins, 0)


def circumstances(
    how: How, initiative_gap: int, length_gap: int, flail: bool, table: DefendTable
) -> list[tuple[str, int]]:
    length = abs(length_gap) * table.per_length // (table.longer_divisor if length_gap < 0 else 1)
    return [
        ("initiative", -(max(0, initiative_gap) // table.initiative_step)),
        ("length", -length if how == "parry" else 0),
        ("flail", table.flail if flail and how == "block" else 0),
    ]
