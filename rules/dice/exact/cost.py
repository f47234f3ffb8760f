"""What exact arithmetic costs, in nanoseconds of a modest computer.

These are counts of work and never readings of a clock, so a job is accepted or refused alike on every machine.
"""

from meneuse.rules.errors import LimitError

SECOND = 1e9
EXPRESSION_BUDGET = 10 * SECOND
RULE_BUDGET = 2 * SECOND
MOST_BYTES = 1e9
OUTCOME = 6000  # the cost of handing one short outcome to a rule, and of writing it

_DIGIT_BITS = 30
_KARATSUBA_DIGITS = 70


def too_costly() -> LimitError:
    return LimitError("odds-too-costly", limit=int(EXPRESSION_BUDGET / SECOND))


def addition(bits: float) -> float:
    return 40 + bits / 25


def multiplication(bits: float, other_bits: float) -> float:
    short, long = min(bits, other_bits) / _DIGIT_BITS + 1, max(bits, other_bits) / _DIGIT_BITS + 1
    return 50 + 1.5 * long * (short if short < _KARATSUBA_DIGITS else 6 * float(short**0.585))


def pairing(pairs: float, bits: float, other_bits: float) -> float:
    """The cost of multiplying so many pairs of weights, and of adding each product to a dictionary."""
    return pairs * (150 + multiplication(bits, other_bits) + addition(bits + other_bits))


def decimal_digits(bits: float) -> float:
    """The cost of converting one weight to or from decimal."""
    return 150 + bits * bits / 600


def printing(outcomes: float, bits: float, mirrored: bool) -> float:
    """The cost of handing each outcome to a rule, reducing its fraction and writing it.

    It is infinite if that would not fit in memory. Weights that are `mirrored`, as those of fair dice are, come in
    equal pairs that are turned into digits once.
    """
    if outcomes * (700 + 1.5 * bits) > MOST_BYTES:
        return float("inf")
    return outcomes * (OUTCOME + 2 * bits + bits * bits / (1600 if mirrored else 800))


class Work:
    """A budget that refuses the job as soon as it is overspent."""

    __slots__ = ("left",)

    def __init__(self, budget: float) -> None:
        self.left = budget

    def spend(self, cost: float) -> None:
        self.left -= cost
        if self.left < 0:
            raise too_costly()
