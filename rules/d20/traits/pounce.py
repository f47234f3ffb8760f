"""A charge ends in a full attack, with any rakes."""

from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.d20.traits.trait import Routine, Trait


class Pounce(Trait, frozen=True):
    CHANGES_A_DUEL = True

    def charging(self, first: Strike | None, routine: Routine, block: StatBlock, bonus: int) -> Routine:
        return *routine, *block.rakes
