"""Damage from a fall."""

from msgspec import Struct

from meneuse.rules.d20.rolls import check_roll
from meneuse.rules.dice import Dice, Pool
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, become, hurt
from meneuse.rules.ranges import Measure, checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables


class Water(Table, frozen=True):
    harmless_dice: Count
    nonlethal_dice: Count
    die: Pool


class FallTable(Table, frozen=True):
    ID = "pathfinder/fall"

    die: Pool
    feet_per_die: Positive
    most_dice: Count
    check_dc: Count
    leaves_prone: bool
    water: Water

    def dice_for(self, feet: Measure) -> int:
        return min(int(feet // self.feet_per_die), self.most_dice)


class Fall(Struct, frozen=True):
    lethal: int
    nonlethal: int
    prone: bool

    @property
    def value(self) -> int:
        return self.lethal + self.nonlethal

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.nonlethal, nonlethal=True) + hurt(self.lethal) + become("prone", self.prone))


@checked
def fall(
    dice: Dice,
    feet: Measure,
    *,
    jump: bool = False,
    check: Signed | None = None,
    soft: bool = False,
    water: bool = False,
    tables: Tables = BUILTIN,
) -> Fall:
    """A `jump` is on purpose, and so is one with a `check`. `soft` ground and deep `water` break the fall."""
    if water and (jump or soft or check is not None):
        raise RuleError("water-alone")
    table = tables[FallTable]
    count, gentle_die = table.dice_for(feet), table.die
    gentle = (jump or check is not None) + soft
    if water:
        count = max(0, count - table.water.harmless_dice)
        gentle, gentle_die = table.water.nonlethal_dice, table.water.die
    elif count and check is not None and check_roll(dice, (check,), table.check_dc, "check"):
        count -= 1
    gentle = min(gentle, count)
    nonlethal = dice.total(gentle_die * gentle, "nonlethal") if gentle else 0
    lethal = dice.total(table.die * (count - gentle), "damage") if count > gentle else 0
    return Fall(lethal, nonlethal, table.leaves_prone and lethal > 0)
