"""A chance that a critical hit or a sneak attack is an ordinary hit."""

from msgspec.structs import replace

from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.trait import Bearer, Trait


class Fortification(Trait, frozen=True):
    FORM, LIKE = r"(100|[1-9][0-9]?) ?%", "(50%)"

    def equip(self, one: Bearer) -> StatBlock:
        return replace(one.block, defences=replace(one.block.defences, fortification=int(self.found[1])))
