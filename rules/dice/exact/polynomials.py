"""Products and powers of polynomials with whole coefficients, which is what adding dice comes to."""

import decimal
import itertools
import struct
import sys
from array import array
from collections.abc import Callable, Sequence
from itertools import accumulate, chain, islice, repeat, starmap
from operator import add, floordiv, mul, sub

from meneuse.rules.dice.exact import cost

Dense = list[int]
Sparse = dict[int, int]
Factor = tuple[Sparse, int]

# The widths that an array converts at one stroke, and the narrowest of them for so many bytes.
_WORDS = {array(code).itemsize: code for code in "BHIQ"} if sys.byteorder == "little" else {}
_WIDTHS = (1, 1, 2, 4, 4, 8, 8, 8, 8)
# Up to so many bytes, arithmetic on a packed polynomial beats a loop over its coefficients.
_SHORT = 3000


def width_for(most: int) -> int:
    """The bytes in which to pack coefficients that are no greater."""
    width = (most.bit_length() + 7) >> 3
    return width if width > 8 else _WIDTHS[width]


def pack(coefficients: Sequence[int], width: int) -> int:
    """One integer with so many bytes for each coefficient, so that Python's own product does the convolution."""
    if width in _WORDS:
        return int.from_bytes(array(_WORDS[width], coefficients), "little")
    return int.from_bytes(b"".join(map(int.to_bytes, reversed(coefficients), repeat(width))))


def unpack(packed: int, width: int, length: int) -> Dense:
    if width in _WORDS:
        return array(_WORDS[width], packed.to_bytes(width * length, "little")).tolist()
    return [*starmap(int.from_bytes, struct.iter_unpack(f"{width}s", packed.to_bytes(width * length)))][::-1]


def by_rows(long: Dense, short: Dense) -> Dense:
    result = [0] * (len(long) + len(short) - 1)
    for start, weight in enumerate(short):
        if weight:
            end = start + len(long)
            result[start:end] = map(add, result[start:end], map(mul, long, repeat(weight)))
    return result


def _by_packing(long: Dense, short: Dense) -> Dense:
    width = width_for(sum(long) * sum(short))
    return unpack(pack(long, width) * pack(short, width), width, len(long) + len(short) - 1)


def _by_decimals(long: Dense, short: Dense) -> Dense:
    """Past a million digits, Decimal's transform multiplies far quicker than int's Karatsuba."""
    width = (sum(long).bit_length() + sum(short).bit_length()) * 30103 // 100000 + 1
    packed = [
        decimal.Decimal("".join([str(decimal.Decimal(weight)).zfill(width) for weight in weights]))
        for weights in (long, short)
    ]
    context = decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX)
    digits = str(context.multiply(*packed)).zfill(width * (len(long) + len(short) - 1))
    return [int(decimal.Decimal(digits[start : start + width])) for start in range(0, len(digits), width)]


def best_product(
    length: float, bits: float, other_length: float, other_bits: float
) -> tuple[float, Callable[[Dense, Dense], Dense]]:
    """The cost of the cheapest way to multiply polynomials of these sizes, and that way."""
    width, both = bits + other_bits + 8, length + other_length
    rows = length * other_length * (cost.multiplication(bits, other_bits) + cost.addition(width))
    by_packing = both * (400 + width) + cost.multiplication(length * width, other_length * width)
    by_decimals = both * (1500 + 40 * width + 3 * cost.decimal_digits(width))
    least = min(rows, by_packing, by_decimals)
    return least, by_rows if least == rows else _by_packing if least == by_packing else _by_decimals


def product(first: Dense, second: Dense) -> Dense:
    long, short = (first, second) if len(first) >= len(second) else (second, first)
    if short.count(1) == len(short):
        return _with_fair_die(long, len(short))
    if long.count(1) == len(long):
        return _with_fair_die(short, len(long))
    if len(long) <= 200 and (width := width_for(sum(long) * sum(short))) <= 8:
        return unpack(pack(long, width) * pack(short, width), width, len(long) + len(short) - 1)
    _, multiply = best_product(len(long), max(long).bit_length(), len(short), max(short).bit_length())
    return multiply(long, short)


def _with_fair_die(weights: Dense, sides: int) -> Dense:
    zeros = [0] * sides
    return [*accumulate(map(sub, weights + zeros[1:], zeros + weights))]


def fair_power(sides: int, count: int) -> Dense:
    """The weights of so many fair dice: `series`, unrolled for (1 - x^sides) / (1 - x) and stopped half way."""
    if count == 1:
        return [1] * sides
    if count == 2:
        return [*range(1, sides), *range(sides, 0, -1)]
    length = count * (sides - 1) + 1
    if length <= 150 and (width := width_for(sides ** (count - 1))) <= 8:
        return unpack(int.from_bytes((1).to_bytes(width) * sides) ** count, width, length)
    weights, top, weight = [0] * sides + [1], count * sides, 1
    rising, falling = range(1 - sides - top, 0), range(top - count + sides, 0, -1)
    # The two iterators over the weights follow them as they grow.
    for j, a, b, later, earlier in zip(range(1, (length + 1) // 2), rising, falling, islice(weights, 1, None), weights):  # noqa: B905
        weight = ((count + j - 1) * weight + a * later + b * earlier) // j
        weights.append(weight)
    del weights[:sides]
    return weights + weights[: length // 2][::-1]


def factors(coefficients: Dense, exponent: int) -> list[Factor]:
    """A power of a polynomial, in few terms: times 1 - x, a run of equal coefficients leaves only its two ends."""
    steps = list(map(sub, [*coefficients, 0], [0, *coefficients]))
    if 2 * (len(steps) - steps.count(0)) < len(coefficients) - coefficients.count(0):
        return [(_sparse(steps), exponent), ({0: 1, 1: -1}, -exponent)]
    return [(_sparse(coefficients), exponent)]


def series(powers: Sequence[Factor], first: int, length: int) -> Dense:
    """The start of a product of powers, scaled to begin with `first`. The scale must make every coefficient whole.

    F = ∏ Pᵉ obeys Q F′ = R F, with Q = ∏ P and R = Q ∑ e P′ / P. So each coefficient follows from a few before it.
    """
    q: Sparse = {0: 1}
    r: Sparse = {}  # times x
    for polynomial, exponent in powers:
        r = _times(r, polynomial)
        for degree, value in _times(q, {d: exponent * d * c for d, c in polynomial.items()}).items():
            r[degree] = r.get(degree, 0) + value
        q = _times(q, polynomial)
    coefficients = [first]
    # Each term reads the coefficients as they grow, some way behind.
    terms = [
        map(mul, itertools.count(r.get(i, 0) + (i - 1) * q[i], -q[i]), chain(repeat(0, i - 1), coefficients))
        for i in q
        if 0 < i < length and (q[i] or r.get(i))
    ]
    totals = map(sum, zip(*terms, strict=False)) if terms else repeat(0)
    for coefficient in map(floordiv, totals, range(q[0], q[0] * length, q[0])):
        coefficients.append(coefficient)
    return coefficients


def series_cost(length: float, terms: float, bits: float, term_bits: float) -> float:
    return length * (terms + 4) * (60 + cost.multiplication(bits, term_bits + 20) + cost.addition(bits))


def power(coefficients: Dense, exponent: int, length: int | None = None) -> Dense:
    """A polynomial's power, or only its first `length` coefficients. Its own first coefficient must not be 0."""
    whole = exponent * (len(coefficients) - 1) + 1
    length = length if length and length < whole else whole
    if exponent == 1:
        return coefficients[:length]
    if len(coefficients) == 2:
        return _binomial(coefficients[0], coefficients[1], exponent, length)
    if length > whole // 2 and coefficients.count(1) == len(coefficients):
        return fair_power(len(coefficients), exponent)[:length]
    if whole <= _SHORT and whole * (width := width_for(sum(coefficients) ** exponent)) <= _SHORT:
        return unpack(pack(coefficients, width) ** exponent, width, whole)[:length]
    return series(factors(coefficients, exponent), coefficients[0] ** exponent, length)


def _binomial(first: int, second: int, exponent: int, length: int) -> Dense:
    weights = [first**exponent]
    for j in range(1, length):
        weights.append(weights[-1] * (second * (exponent - j + 1)) // (first * j))
    return weights


def _sparse(coefficients: Dense) -> Sparse:
    return {degree: value for degree, value in enumerate(coefficients) if value}


def _times(first: Sparse, second: Sparse) -> Sparse:
    result: Sparse = {}
    for degree, value in first.items():
        for other_degree, other_value in second.items():
            result[degree + other_degree] = result.get(degree + other_degree, 0) + value * other_value
    return result


def trimmed(low: int, coefficients: Dense) -> tuple[int, Dense]:
    """Drop the zeros at either end. `low` is the degree of the first coefficient, and is moved to match."""
    first, stop = 0, len(coefficients)
    while not coefficients[first]:
        first += 1
    while not coefficients[stop - 1]:
        stop -= 1
    return low + first, coefficients[first:stop]
