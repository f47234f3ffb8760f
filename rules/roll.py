"""A roll of any expression, with or without a difficulty."""

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression, as_dice


class Outcome(Struct, frozen=True):
    total: int
    success: bool | None = None
    label: str | None = None

    @property
    def value(self) -> int:
        return self.total


def roll(dice: Dice, expression: Expression | str, *, dc: int | None = None) -> Outcome:
    """The roll succeeds on `dc` or more."""
    expression = as_dice(expression)
    dice.announce("dc", dc, expression.label)
    total = dice.total(expression, "roll")
    return Outcome(total, None if dc is None else total >= dc, expression.label)
