"""Bright light dazzles it, or blinds it first. Only the game master knows the light, so it is an action."""

from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.trait import Bearer, Trait, granting


class LightSensitivity(Trait, frozen=True):
    def equip(self, one: Bearer) -> StatBlock:
        condition = "blinded 1r, dazzled" if self.id == "light-blindness" else "dazzled"
        return granting(one.block, NamedAction(name="bright-light", condition=condition, only=("self",), free=True))
