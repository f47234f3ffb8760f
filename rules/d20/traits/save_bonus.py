"""A bonus on saves against one kind of action: `+2 vs. fear`, bravery, channel resistance."""

import re

from msgspec.structs import replace

from meneuse.rules.d20.sheets.creature_names import immunity_id
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.trait import Bearer, Trait

_NAMED = {"bravery": "fear", "channel-resistance": "channel"}
# Only actions have these tags. A bonus against poison would miss the saves that no action calls for.
_TAGS = ("fear", "mind-affecting", "death", "sleep", "paralysis")


class SaveBonus(Trait, frozen=True):
    FORM, LIKE, SEVERAL = r"\+? ?([0-9]{1,2})(?: (?:vs\.?|against|contre) (.+))?", "+2", True

    def __post_init__(self) -> None:
        if (self.id in _NAMED) == bool(self.found[2]) or not {*self._tags} <= {*_TAGS, _NAMED.get(self.id)}:
            raise ValueError(self.numbers)

    @property
    def _tags(self) -> list[str]:
        words = re.split(r",? (?:and|et) |, ", self.found[2]) if self.found[2] else [_NAMED.get(self.id, "")]
        return [immunity_id(word).removesuffix("-effects") for word in words]

    def equip(self, one: Bearer) -> StatBlock:
        own = ((tag, int(self.found[1])) for tag in self._tags)
        return replace(one.block, saves_against=(*one.block.saves_against, *own))
