"""One roll against another: the higher total wins."""

from bisect import bisect_left
from itertools import accumulate
from typing import Literal

from msgspec import Struct

from meneuse.rules import dice
from meneuse.rules.dice import Dice, Expression, as_dice

Standing = Literal["win", "tie", "loss"]


class Versus(Struct, frozen=True):
    outcome: Standing
    total: int
    label: str | None
    vs_total: int
    vs_label: str | None
    success: None = None  # as for any roll with no difficulty

    @property
    def value(self) -> Standing:
        return self.outcome


def versus(dice: Dice, expression: Expression | str, vs: Expression | str) -> Versus:
    """Our dice are rolled first."""
    ours, theirs = as_dice(expression), as_dice(vs)
    dice.announce(about=ours.label)
    total = dice.total(ours, "roll")
    dice.announce("total", total, theirs.label)
    vs_total = dice.total(theirs, "opponent")
    outcome: Standing = "win" if total > vs_total else "tie" if total == vs_total else "loss"
    return Versus(outcome, total, ours.label, vs_total, theirs.label)


def versus_odds(expression: Expression | str, vs: Expression | str, *, given: str = "") -> "dice.Distribution[str]":
    """The odds of the outcome, in one pass over each side's totals where `dice.odds` would try every pair."""

    def our_total(dice: Dice) -> int:
        dice.stop_early()
        return dice.total(expression, "roll")

    ours = dice.odds(our_total, given=given) if given else as_dice(expression).odds()
    # Given faces reach their dice only once ours are all known.
    if given and len(ours) == 1:
        return dice.odds(versus, expression, vs, given=given).map(lambda result: result.outcome)
    return _compared(ours, as_dice(vs).odds())


def _compared(ours: "dice.Distribution[int]", theirs: "dice.Distribution[int]") -> "dice.Distribution[str]":
    from meneuse.rules.dice.exact import cost

    bits = ours.denominator.bit_length(), theirs.denominator.bit_length()
    cost.Work(cost.EXPRESSION_BUDGET).spend(cost.pairing(2 * len(ours), *bits))
    below = list(accumulate(theirs.weights, initial=0))
    win = tie = 0
    for total, weight in zip(ours.outcomes, ours.weights, strict=True):
        place = bisect_left(theirs.outcomes, total)
        win += weight * below[place]
        if place < len(theirs) and theirs.outcomes[place] == total:
            tie += weight * theirs.weights[place]
    loss = sum(ours.weights) * below[-1] - win - tie
    return dice.Distribution(["win", "tie", "loss"], [win, tie, loss], ours.denominator * theirs.denominator)
