"""One creature runs after another. It is the same in both d20 games."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.ranges import Measure, checked

Modifier = Annotated[int, Meta(ge=-20, le=20)]
Outcome = Literal["caught", "escaped"]


class Chase(Struct, frozen=True):
    """It was settled `by` their speeds, or by a check of that ability."""

    outcome: Outcome
    by: Literal["speed", "dex", "con"]

    @property
    def value(self) -> Outcome:
        return self.outcome


@checked
def chase(
    dice: Dice,
    pursuer: Modifier,
    quarry: Modifier,
    *,
    pursuer_speed: Measure | None = None,
    quarry_speed: Measure | None = None,
    long: bool = False,
) -> Chase:
    """The modifiers are of Dexterity, or of Constitution in a `long` chase. A tie goes to the higher one."""
    if (pursuer_speed is None) != (quarry_speed is None):
        raise RuleError("one-speed")
    lead = (pursuer_speed or 0) - (quarry_speed or 0)
    if lead:
        return Chase("caught" if lead > 0 else "escaped", "speed")

    def run(dice: Dice, _: int) -> int:
        reached = dice.total("1d20", "pursuer") + pursuer
        dice.announce("total", reached)
        margin = reached - dice.total("1d20", "quarry") - quarry or pursuer - quarry
        return (margin > 0) - (margin < 0)

    lead, _ = dice.play(run, 0, bool)
    return Chase("caught" if lead > 0 else "escaped", "con" if long else "dex")
