"""The test under all the others: the best die, plus a score, against a difficulty."""

from functools import cached_property
from typing import Annotated

from msgspec import Meta, Struct

from meneuse.rules.dice import Dice, Pool
from meneuse.rules.dice.traits import Keep, Traits
from meneuse.rules.facts import Added
from meneuse.tables import Positive, Signed, Table


class ResolutionTable(Table, frozen=True, dict=True):
    ID = "homebrew/resolution"

    dice: Annotated[int, Meta(ge=1, le=10)]
    sides: Positive
    difficulty: Signed
    margin: Positive
    critical: Positive

    @cached_property
    def best_die(self) -> Pool:
        return Pool(self.dice, self.sides, Traits(keep=Keep("kh", 1)))


class Tested(Struct, frozen=True):
    """Follows the dice of a test in the record. `margins` is None for a failure."""

    total: Added
    difficulty: int
    margins: int | None


def margins_won(dice: Dice, total: Added, difficulty: int, table: ResolutionTable) -> int | None:
    """How many whole margins the total is above the difficulty, or None for a failure."""
    margins = (total.total - difficulty) // table.margin if total.total >= difficulty else None
    dice.note(Tested(total, difficulty, margins))
    return margins
