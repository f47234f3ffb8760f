"""An action that marks one evil foe, for the rest of the day or, in 3.5, for one melee swing."""

from meneuse.rules.d20.ailments.lingering import marked
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.d20.traits.trait import Bearer, Changes, Facing, Trait, granting
from meneuse.rules.fight.effects import Boost, Effects

# The count of its mark on a foe, before its first hit and after.
_FRESH, _STRUCK = 2, 1


class SmiteEvil(Trait, frozen=True):
    """With no numbers printed, they are its Charisma modifier and its Hit Dice."""

    FORM = (
        r"([0-9]{1,2}) ?(?:/|per|par) ?(?:day|jour)"
        r"(?:,? \+([0-9]{1,2})[^0-9]*(?:attack|attaque|hit)[^0-9]*\+([0-9]{1,2}) (?:\D*)(?:damage|d[ée]g[âa]ts))?"
    )
    LIKE, CHANGES_A_DUEL = "2/day (+3 attack and AC, +5 damage)", True

    def equip(self, one: Bearer) -> StatBlock:
        action = NamedAction(name=self.id, uses=f"{self.found[1]}/day", targets=1, only=("evil",), free=True)
        return granting(one.block, action)

    def using(self, action: str, one: Bearer, target: Bearer) -> Effects | None:
        if action != self.id:
            return ()
        return None if one.has(self.id, target.name) else (marked(self.id, _FRESH, target.name),)

    def facing(self, one: Bearer, foe: Bearer) -> Facing | None:
        if not (mark := one.has(self.id, foe.name)):
            return None
        _, attack, damage = self.found.groups()
        bonus = int(attack or max(0, ability_modifier(one.scores.get("cha", AVERAGE_SCORE))))
        lasts = one.tables[AbilitiesTable].smite_lasts
        twice = lasts and mark == _FRESH and not {"outsider", "dragon", "undead"}.isdisjoint(foe.block.kinds)
        boost = Boost(self.id, "deflection", bonus, int(damage or one.hd) * (1 + twice), bonus * lasts)
        return Facing(boost, ignores_reduction=lasts, in_melee=not lasts)

    def swung(self, one: Bearer, foe: str, hit: bool) -> Changes:
        lasts = one.tables[AbilitiesTable].smite_lasts
        changes = one.has(self.id, foe) == _FRESH and (hit or not lasts)
        return (marked(self.id, _STRUCK * lasts, foe),) * changes
