"""A bonus to confirm a threat."""

from msgspec.structs import replace

from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.d20.traits.trait import Bearer, Trait


class CriticalFocus(Trait, frozen=True):
    def equip(self, one: Bearer) -> StatBlock:
        return replace(one.block, confirm=one.tables[AbilitiesTable].confirm)
