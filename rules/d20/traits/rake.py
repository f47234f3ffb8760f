"""More claws, for a foe that it holds or pounces on."""

from msgspec.structs import replace

from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.sheets.strike import Strike, dealing
from meneuse.rules.d20.traits.trait import DICE, Bearer, Trait


class Rake(Trait, frozen=True):
    FORM, LIKE = rf"([1-9]) [^0-9,+]*,? ?([-+][0-9]{{1,2}}),? ({DICE}(?:/[-0-9/x]+)?(?: .*)?)", "(2 claws +8, 1d4+2)"

    def equip(self, one: Bearer) -> StatBlock:
        """They go by the trait's name, so that they set off nothing that its claws do."""
        count, bonus, damage = self.found.groups()
        return replace(
            one.block, rakes=(dealing(Strike(name=self.id, count=int(count), bonuses=(int(bonus),)), damage),)
        )
