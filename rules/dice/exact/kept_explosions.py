"""The sum of the highest or lowest of several dice that explode without end.

As in `kept_dice`, it comes to a sum of powers of tails: of one die's weights from some value on. Each tail is a short
polynomial over the same D - E, where D is a roll's whole weight and E the faces that explode. So only short
polynomials are raised to powers, and all the terms of one power share their divisions.
"""

from collections.abc import Iterable
from itertools import repeat
from math import comb, gcd, log
from operator import add, mul

from meneuse.rules.dice.exact import cost, polynomials
from meneuse.rules.dice.exact import kept_dice as keeping
from meneuse.rules.dice.exact.polynomials import Dense

# A term is the degree at which it starts, the value at which its tail starts, and a weight for each power of that tail.
Term = tuple[int, int, list[int]]


class Tails:
    """The tails of one exploding `die`, whose last weight stands for all that lie further.

    The result stops short of it.
    """

    def __init__(self, die: Dense, roll: Dense, exploding: range) -> None:
        self.die, self.length = die, len(die) - 1
        self.sides, self.whole = len(roll), sum(roll)
        self.exploding = [(face, roll[face - 1]) for face in exploding if roll[face - 1]]
        # Tails that are one explosion apart differ only by a factor.
        self.powers: dict[tuple[int, ...], list[Dense]] = {}

    def kept(self, count: int, kept: int, lowest: bool) -> Dense:
        if lowest:
            return self._lowest(count, kept)
        ways = keeping.ways_around(self.die[: (self.length - 1) // kept + 1], count, kept)
        return self._summed([(kept * t, t + 1, row) for t, row in enumerate(ways) if self.die[t]], kept, 1)

    def _lowest(self, count: int, kept: int) -> Dense:
        """A die below t is a whole die less its tail from t, so the powers of whole dice are taken out in turn."""
        ways = keeping.ways_around(self.die[::-1], count, kept)[::-1]
        total, die = [0] * self.length, self._numerator(0, self.sides + 1)
        for whole in reversed(range(kept)):
            others = kept - whole
            signs = [(-1) ** tails * comb(whole + tails, tails) for tails in range(others)]
            reach = range(1, (self.length - 1) // others + 1)
            terms = [(others * t, t, [*map(mul, signs, ways[t][whole:])]) for t in reach if self.die[t]]
            total = self._divided(polynomials.by_rows(total, die)[: self.length])
            total = [*map(add, total, self._summed(terms, others, 0))]
        total[0] += ways[0][0]
        return total

    def _summed(self, terms: Iterable[Term], powers: int, rise: int) -> Dense:
        """Each power of a tail starts `rise` further up than the one before."""
        stages = [[0] * self.length for _ in range(powers)]
        for place, start, weights in terms:
            stages[0][place] += weights[0]
            if powers == 1:
                continue
            numerator = self._numerator(start, self.sides)
            common, scale = gcd(*numerator) or 1, 1
            numerator = [weight // common for weight in numerator]
            known = self.powers.setdefault(tuple(numerator), [[1], numerator])
            for exponent in range(1, powers):
                if exponent == len(known):
                    known.append(polynomials.product(known[-1], numerator)[: self.length])
                place, scale, stage = place + rise, scale * common, stages[exponent]
                places = slice(place, place + len(known[exponent]))
                stage[places] = map(add, stage[places], map(mul, known[exponent], repeat(weights[exponent] * scale)))
        total = stages.pop()
        while stages:
            total = [*map(add, self._divided(total), stages.pop())]
        return total

    def _numerator(self, start: int, length: int) -> Dense:
        tail = self.die[start : start + length]
        numerator = [self.whole * weight for weight in tail]
        for face, weight in self.exploding:
            for place in range(face, len(tail)):
                numerator[place] -= weight * tail[place - face]
        return numerator

    def _divided(self, dividend: Dense) -> Dense:
        quotient = [0] * self.sides
        for total in dividend:
            for face, weight in self.exploding:
                total += weight * quotient[-face]
            quotient.append(total // self.whole)
        return quotient[self.sides :]


def price(sides: int, exploding: int, count: int, kept: int, bits: float, length: float, lowest: bool) -> float:
    """What `Tails.kept` costs for a result of that `length`, when so many faces are `exploding`."""
    rows = length if lowest else length / kept + 1
    ways = rows * (2 * cost.multiplication(bits, bits / 2) + 4 * kept * cost.multiplication(bits, bits / count))
    tails, stages = (length * (1 + log(kept)), kept * (kept + sides) / 2) if lowest else (rows, kept)
    # With one exploding face, the numerators come round again and their weights stay short.
    own_bits, distinct = (kept * log(sides), min(sides, rows)) if exploding == 1 else (bits * kept / count / 4, rows)
    reach = min(kept * sides, length) / 2
    numerators = tails * sides * (2 + exploding) * (60 + cost.addition(bits / count))
    powers = distinct * (kept - 2) * polynomials.best_product(reach, own_bits, sides, own_bits / kept)[0]
    terms = rows * kept * (2000 + reach * (cost.multiplication(bits, own_bits) + cost.addition(bits)))
    return ways + numerators + powers + terms + stages * length * (4 + 2 * exploding) * cost.addition(bits)
