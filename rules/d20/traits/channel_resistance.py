"""A bonus on saves against channelled energy."""

from msgspec.structs import replace

from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.trait import Bearer, Trait


class ChannelResistance(Trait, frozen=True):
    FORM, LIKE = r"\+? ?([0-9]{1,2})", "+2"

    def equip(self, one: Bearer) -> StatBlock:
        return replace(one.block, saves_against=(*one.block.saves_against, ("channel", int(self.found[1]))))
