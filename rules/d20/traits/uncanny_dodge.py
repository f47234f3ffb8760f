"""Nobody catches it off guard. Once improved, only a far better rogue flanks it."""

from msgspec.structs import replace

from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.d20.traits.trait import Bearer, Trait
from meneuse.rules.fight.game import Status


class UncannyDodge(Trait, frozen=True):
    # The level of the class that gives it, which is its Hit Dice unless it is printed.
    FORM = r"(?:(?:level|niveau) )?([0-9]{1,2})?"

    def equip(self, one: Bearer) -> StatBlock:
        level = int(self.found[1] or one.hd) + one.tables[AbilitiesTable].flanking_levels
        return replace(one.block, keeps_dexterity=True, flanked_from_level=level * (self.id != "uncanny-dodge"))

    def counted(self, conditions: tuple[str, ...], one: Bearer, status: Status) -> tuple[str, ...]:
        never = "flat-footed" in conditions and one.tables[AbilitiesTable].never_flat_footed
        return tuple(text for text in conditions if text != "flat-footed") if never else conditions
