"""Striking armour with a bare hand."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.facts import Added
from meneuse.rules.homebrew.resolution import ResolutionTable, margins_won
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Table, Tables


class UnarmedTable(Table, frozen=True):
    ID = "homebrew/unarmed"

    per_gauntlet: Count


class Unarmed(Struct, frozen=True):
    outcome: Literal["unhurt", "hurt"]
    difficulty: int
    modifier: int

    @property
    def value(self) -> Literal["unhurt", "hurt"]:
        return self.outcome


@checked
def unarmed(dice: Dice, score: int, armor: Count, *, gauntlet: Count = 0, tables: Tables = BUILTIN) -> Unarmed:
    """The striker's Constitution test. `armor` is the target's protection, and `gauntlet` the striker's."""
    resolution = tables[ResolutionTable]
    difficulty, bonus = resolution.difficulty + armor, gauntlet * tables[UnarmedTable].per_gauntlet
    dice.announce("total", difficulty)
    die = dice.total(resolution.best_die, "constitution")
    total = Added.of("total", ("die", die), ("score", score), ("gauntlet", bonus))
    hurt = margins_won(dice, total, difficulty, resolution) is None
    return Unarmed("hurt" if hurt else "unhurt", difficulty, bonus)
