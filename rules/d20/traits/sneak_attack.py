"""More dice on each hit against someone who is flanked, or denied their Dexterity."""

from msgspec.structs import replace

from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.trait import DICE, Bearer, Trait


class SneakAttack(Trait, frozen=True):
    FORM, LIKE = rf"\+? ?({DICE})", "+2d6"

    def equip(self, one: Bearer) -> StatBlock:
        return replace(one.block, sneak=self.found[1].lower().replace(" ", ""))
