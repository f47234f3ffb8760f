"""The weights of whole numbers, and arithmetic between independent ones."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, compress, repeat
from math import gcd, lcm
from operator import add, floordiv, mul, sub
from typing import Any

from msgspec import Struct

from meneuse.rules.dice.exact import cost, polynomials
from meneuse.rules.dice.expression import INFINITY
from meneuse.rules.dice.nodes import ROUNDINGS, Bounds, Rounding, product_bounds, rounded_bounds
from meneuse.rules.dice.traits import Relation

_FEW = 24  # so few values are quicker gone through one by one


class Weights(Struct, gc=False):
    """`values` rise, and a weight may be 0. If a tail was cut, the weight that is missing lies within `hole`.

    Between an exact division and its rounding, values may be fractions.
    """

    values: Sequence[int]
    weights: list[int]
    denominator: int
    hole: Bounds | None = None

    @property
    def extent(self) -> Bounds:
        ends = (self.values[0], self.values[-1], *(self.hole or ()))
        return min(ends), max(ends)

    def pairs(self) -> list[tuple[int, int]]:
        return [*compress(zip(self.values, self.weights, strict=True), self.weights)]

    def run(self) -> "Weights | None":
        """The weights without the zeros at their ends, or None if the values are not consecutive."""
        values = self.values
        if type(values) is not range or values.step != 1:
            return None
        if self.weights[0] and self.weights[-1]:
            return self
        return consecutive(*polynomials.trimmed(values.start, self.weights), self.denominator)

    def filled(self, end: float) -> "Weights":
        """The weights with all that is missing put on the one value `end`."""
        value: Any = end if isinstance(end, Fraction) else int(end)
        if type(value) is int and value == self.values[-1] + 1 and (run := self.run()):
            gap, missing = [0] * (value - run.values[-1] - 1), self.denominator - sum(self.weights)
            return consecutive(run.values[0], [*run.weights, *gap, missing], self.denominator)
        weights = dict(self.pairs())
        weights[value] = weights.get(value, 0) + self.denominator - sum(self.weights)
        return from_mapping(weights, self.denominator)

    def step(self) -> int:
        if isinstance(self.values, range):
            return self.values.step
        return gcd(*[value - self.values[0] for value in self.values]) or 1

    def dense(self, step: int) -> list[int]:
        low = self.values[0]
        length = (self.values[-1] - low) // step + 1
        if length == len(self.values):
            return self.weights
        weights = [0] * length
        for value, weight in zip(self.values, self.weights, strict=True):
            weights[(value - low) // step] = weight
        return weights


def consecutive(low: int, weights: list[int], denominator: int, step: int = 1) -> Weights:
    return Weights(range(low, low + len(weights) * step, step), weights, denominator)


def certain(value: int) -> Weights:
    return Weights(range(value, value + 1), [1], 1)


def from_mapping(weights: Mapping[int, int], denominator: int) -> Weights:
    values = sorted(weights)
    return Weights(values, [*map(weights.__getitem__, values)], denominator)


def negated(a: Weights) -> Weights:
    values = a.values
    if isinstance(values, range):
        mirrored: Sequence[int] = range(-values[-1], 1 - values[0], values.step)
    else:
        mirrored = [-value for value in reversed(values)]
    return Weights(mirrored, a.weights[::-1], a.denominator, a.hole and (-a.hole[1], -a.hole[0]))


def shifted(gain: int, a: Weights) -> Weights:
    values = a.values
    if type(values) is range:
        moved: Sequence[int] = range(values.start + gain, values.stop + gain, values.step)
    else:
        moved = [value + gain for value in values]
    return Weights(moved, a.weights, a.denominator, a.hole and (a.hole[0] + gain, a.hole[1] + gain))


def sum_bounds(a: Bounds, b: Bounds) -> Bounds:
    return a[0] + b[0], a[1] + b[1]


def added(a: Weights, b: Weights) -> Weights:
    ours, theirs = a.values, b.values
    if type(ours) is range and type(theirs) is range and ours.step == 1 == theirs.step:
        values = range(ours.start + theirs.start, ours.stop + theirs.stop - 1)
        result = Weights(values, polynomials.product(a.weights, b.weights), a.denominator * b.denominator)
        return _with_hole(result, a, b, sum_bounds)
    step = a.step() if len(b.values) == 1 else b.step() if len(a.values) == 1 else gcd(a.step(), b.step())
    bits, other_bits = a.denominator.bit_length(), b.denominator.bit_length()
    length, other_length = [(side.values[-1] - side.values[0]) // step + 1 for side in (a, b)]
    pairs = len(a.values) * len(b.values)
    if pairs < length * other_length and (
        cost.pairing(pairs, bits, other_bits) < polynomials.best_product(length, bits, other_length, other_bits)[0]
    ):
        result = _paired(a, b, add)
    else:
        weights = polynomials.product(a.dense(step), b.dense(step))
        result = consecutive(a.values[0] + b.values[0], weights, a.denominator * b.denominator, step)
    return _with_hole(result, a, b, sum_bounds)


def multiplied(a: Weights, b: Weights) -> Weights:
    long, short = (a.run(), b.run()) if len(a.weights) >= len(b.weights) else (b.run(), a.run())
    result = _spread(long, short) if long and short and short.values[0] > 0 else None
    return _with_hole(result or _paired(a, b, mul), a, b, _product_bounds)


def _spread(a: Weights, b: Weights) -> Weights | None:
    """Multiply by laying the weights out at each factor's stride.

    It gives None if that would leave most places empty.
    """
    first, last, least, most = a.values[0], a.values[-1], b.values[0], b.values[-1]
    if b.denominator == 1:
        return Weights(range(first * least, last * least + 1, least), a.weights, a.denominator)
    low, high = first * (least if first > 0 else most), last * (most if last > 0 else least)
    if high - low > 4 * len(a.weights) * len(b.weights):
        return None
    weights = [0] * (high - low + 1)
    for factor, share in enumerate(b.weights, least):
        place = first * factor - low
        for weight in a.weights:
            weights[place] += weight * share
            place += factor
    return Weights(range(low, high + 1), weights, a.denominator * b.denominator)


def _product_bounds(a: Bounds, b: Bounds) -> Bounds:
    return product_bounds(a, "*", b)


def divided(a: Weights, b: Weights) -> Weights:
    """Raises ZeroDivisionError if the divisor can be 0."""
    run = a.run() if b.values[0] > 0 and (b.denominator == 1 or len(a.weights) >= _FEW) else None
    if not run:
        result = _paired(a, b, floordiv)
    elif len(b.weights) == b.denominator == 1:
        result = _quotient(run, [*accumulate(run.weights)], b.values[0])
    else:
        reached = [*accumulate(run.weights)]
        result = mixed(b, [_quotient(run, reached, divisor) for divisor, _ in b.pairs()])
    return _with_hole(result, a, b, _quotient_bounds)


def _quotient(a: Weights, reached: list[int], divisor: int) -> Weights:
    """Divide consecutive values by a positive number, rounding down.

    `reached` are the running sums of their weights.
    """
    low, over = divmod(a.values[0], divisor)
    ends = reached[divisor - 1 - over : -1 : divisor]
    return Weights(range(low, low + len(ends) + 1), [*map(sub, [*ends, reached[-1]], [0, *ends])], a.denominator)


def _quotient_bounds(a: Bounds, b: Bounds) -> Bounds:
    return product_bounds(a, "/", b)


def added_fractions(a: Weights, b: Weights) -> Weights:
    return _with_hole(_paired(a, b, add), a, b, sum_bounds)


def divided_exactly(a: Weights, b: Weights) -> Weights:
    """Raises ZeroDivisionError if the divisor can be 0."""
    return _with_hole(_paired(a, b, Fraction), a, b, lambda x, y: product_bounds(x, "/", y, exact=True))


def rounded(name: Rounding, divisor: int, a: Weights) -> Weights:
    """Each value over a positive divisor, made whole."""
    if run := a.run():
        lift = 0 if name == "floor" else divisor - 1 if name == "ceil" else divisor // 2
        result = _quotient(shifted(lift, run), [*accumulate(run.weights)], divisor)
    else:
        result = _paired(a, certain(divisor), lambda value, by: ROUNDINGS[name](Fraction(value, by)))
    result.hole = a.hole and rounded_bounds(name, product_bounds(a.hole, "/", (divisor, divisor), exact=True))
    return result


def lesser(a: Weights, b: Weights) -> Weights:
    if a.hole or b.hole:
        a, b = _filled_above(a, b), _filled_above(b, a)
    return _with_hole(_extreme(a, b, -1), a, b, lambda x, y: (min(x[0], y[0]), min(x[1], y[1])))


def greater(a: Weights, b: Weights) -> Weights:
    return negated(lesser(negated(a), negated(b))) if a.hole or b.hole else _extreme(a, b, 1)


def _extreme(a: Weights, b: Weights, direction: int) -> Weights:
    """The greater of two, or with a `direction` of -1 the lesser. The greater is at most a value when both are."""
    values, ours, theirs = _aligned(a, b)
    within = [*map(mul, accumulate(ours[::direction]), accumulate(theirs[::direction]))]
    start, weights = polynomials.trimmed(0, [*map(sub, within, [0, *within])][::direction])
    return Weights(values[start : start + len(weights)], weights, a.denominator * b.denominator)


def compared(relation: Relation, a: Weights, b: Weights) -> Weights:
    if a.hole or b.hole:
        a, b = _filled_above(a, b), _filled_above(b, a)
    if a.hole or b.hole:
        a, b = negated(_filled_above(negated(a), negated(b))), negated(_filled_above(negated(b), negated(a)))
    _, ours, theirs = _aligned(b, a) if relation[0] == "<" else _aligned(a, b)
    beaten = theirs if relation == "=" else accumulate(theirs, initial=None if relation[-1] == "=" else 0)
    true = sum(map(mul, ours, beaten))
    result = Weights(range(2), [sum(ours) * sum(theirs) - true, true], a.denominator * b.denominator)
    return _with_hole(result, a, b, lambda x, y: (0, 1)) if a.hole or b.hole else result


def _aligned(a: Weights, b: Weights) -> tuple[Sequence[int], list[int], list[int]]:
    """The values of either, and the weights of each on them."""
    x, y = a.values, b.values
    if type(x) is range and type(y) is range and x.step == 1 == y.step:
        low, stop = x.start if x.start < y.start else y.start, x.stop if x.stop > y.stop else y.stop
        if stop - low < 2 * (len(x) + len(y)) + _FEW:
            ours = [0] * (x.start - low) + a.weights + [0] * (stop - x.stop)
            return range(low, stop), ours, [0] * (y.start - low) + b.weights + [0] * (stop - y.stop)
    here, there = dict(a.pairs()), dict(b.pairs())
    values = sorted(here | there)
    return values, [*map(here.get, values, repeat(0))], [*map(there.get, values, repeat(0))]


def mixed(choice: Weights, parts: Sequence[Weights]) -> Weights:
    """The weights of one of some `parts`, chosen by the weights of `choice`. Each part has consecutive values."""
    denominator = lcm(*[part.denominator for part in parts])
    low = min([part.values[0] for part in parts])
    weights = [0] * (max([part.values[-1] for part in parts]) - low + 1)
    for weight, part in zip(filter(None, choice.weights), parts, strict=True):
        scale, places = (
            weight * (denominator // part.denominator),
            slice(part.values[0] - low, part.values[-1] - low + 1),
        )
        weights[places] = map(add, weights[places], map(mul, part.weights, repeat(scale)))
    result = consecutive(low, weights, denominator * choice.denominator)
    result.hole = (-INFINITY, INFINITY) if choice.hole else hull([part.hole for part in parts if part.hole])
    return result


def _paired(a: Weights, b: Weights, operation: Callable[[int, int], Any]) -> Weights:
    weights: dict[int, int] = {}
    ours = a.pairs()
    for other, other_weight in b.pairs():
        for value, weight in ours:
            result = operation(value, other)
            weights[result] = weights.get(result, 0) + weight * other_weight
    return from_mapping(weights, a.denominator * b.denominator)


def _filled_above(a: Weights, b: Weights) -> Weights:
    """Where all that matters of a cut tail is that it beats the other side, one value stands for it exactly."""
    return a.filled(a.hole[0]) if a.hole and a.hole[0] > b.extent[1] else a


def hull(holes: Sequence[Bounds]) -> Bounds | None:
    return (min(low for low, _ in holes), max(high for _, high in holes)) if holes else None


def _with_hole(result: Weights, a: Weights, b: Weights, bounds: Callable[[Bounds, Bounds], Bounds]) -> Weights:
    """Carry the holes of two operands over to their result, through the `bounds` of the operation."""
    if not a.hole and not b.hole:
        return result
    holes = [bounds(x, y) for x, y in ((a.hole, b.extent), (a.extent, b.hole)) if x and y]
    result.hole = hole = hull(holes)
    return result.filled(hole[0]) if hole and hole[0] == hole[1] else result
