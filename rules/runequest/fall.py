"""Damage from a fall."""

from fractions import Fraction
from math import ceil

from msgspec import Struct

from meneuse.rules.dice import Dice, Pool
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.ranges import Measure, checked
from meneuse.rules.runequest.check import Level, level_roll
from meneuse.rules.runequest.location import Body, hit_location
from meneuse.tables import BUILTIN, Count, DataError, Signed, Table, Tables


class FallTable(Table, frozen=True):
    ID = "runequest/fall"

    die: Pool
    step_metres: Fraction
    harmless_metres: Fraction
    jump_steps: dict[Level, Signed]

    def __post_init__(self) -> None:
        if not self.step_metres:
            raise DataError("wrong-type", "step_metres", expected="positive")

    def steps_for(self, height: Fraction | int) -> int:
        return 0 if height <= self.harmless_metres else ceil(height / self.step_metres)


class Fall(Struct, frozen=True):
    """`location` and `dice` are None when no dice were left to roll."""

    location: str | None
    dice: Pool | None
    damage: int

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.damage, self.location, blow=False))


class Jumped(Struct, frozen=True):
    """Follows the Jump roll in the record."""

    steps: int


@checked
def fall(
    dice: Dice, height: Measure, *, jump: Count | None = None, body: Body | None = None, tables: Tables = BUILTIN
) -> Fall:
    """Damage to one hit location, from a height in metres; a Jump roll can soften the fall or worsen it."""
    table = tables[FallTable]
    steps = table.steps_for(height)
    if jump is not None:
        change = table.jump_steps[level_roll(dice, jump, "jump", tables, hopeless=jump == 0)]
        dice.note(Jumped(change))
        steps += change
    if steps <= 0:
        return Fall(None, None, 0)
    pool = table.die * steps
    return Fall(hit_location(dice, tables, body=body), pool, max(0, dice.total(pool, "damage")))
