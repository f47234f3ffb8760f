"""One round of bleeding."""

from collections.abc import Sequence

from msgspec import Struct

from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.rolls import check_roll
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import check_range
from meneuse.rules.fight.effects import Aftermath, Clear, hurt
from meneuse.rules.limits import MAX_ROUNDS
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Signed, Tables


class Bleeding(Struct, frozen=True):
    damage: int
    stopped: bool

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath((Clear(("bleed",)),) if self.stopped else hurt(self.damage, blow=False))


@checked
def bleed(
    dice: Dice, bleeds: Sequence[Expression | str], *, heal: Signed | None = None, tables: Tables = BUILTIN
) -> Bleeding:
    """The worst of some bleeds of one kind. `heal` is the bonus of a Heal check made before the round begins."""
    bleeds = (bleeds,) if isinstance(bleeds, str) else bleeds
    check_range("bleeds", len(bleeds), 1, MAX_ROUNDS)
    dc = tables[ConditionTable].figures.bleed_heal_dc
    if heal is not None and check_roll(dice, (heal,), dc, "heal"):
        return Bleeding(0, True)

    # As a loop of the dice, so that odds keep the worst roll so far and not every combination.
    def roll_next(dice: Dice, state: tuple[int, int]) -> tuple[int, int]:
        place, worst = state
        return place + 1, max(worst, dice.total(bleeds[place], "bleeding"))

    (_, worst), _ = dice.play(roll_next, (0, 0), lambda state: state[0] == len(bleeds), len(bleeds))
    return Bleeding(worst, False)
