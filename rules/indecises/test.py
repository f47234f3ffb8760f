"""The d100 under every action. Modifiers apply to the die, so high is good."""

from msgspec import Struct

from meneuse.rules.dice import Dice, Pool
from meneuse.rules.facts import Added

_D100 = Pool(1, 100)


class Test(Struct, frozen=True):
    """`success` is None without a target, since the game's own thresholds are lost."""

    total: int
    modifier: int
    success: bool | None

    @property
    def value(self) -> int:
        return self.total


def test(dice: Dice, modifier: int = 0, *, target: int | None = None) -> Test:
    """It succeeds on `target` or more."""
    return modified_roll(dice, [("modifiers", modifier)], target)


def modified_roll(dice: Dice, modifiers: list[tuple[str, int]], target: int | None) -> Test:
    dice.announce("total", target)
    face = dice.total(_D100, "test")
    total = Added.of("total", ("die", face), *modifiers)
    total.tell(dice)
    return Test(total.total, total.total - face, None if target is None else total.total >= target)
