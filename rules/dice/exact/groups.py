"""The odds of one group of dice, whatever its traits, and what they will cost."""

from math import log, log2, sqrt
from operator import mul

from msgspec import Struct

from meneuse.rules.dice.exact import cost, kept_dice, kept_explosions, polynomials
from meneuse.rules.dice.exact.polynomials import Dense, trimmed
from meneuse.rules.dice.exact.weights import Weights, certain, consecutive
from meneuse.rules.dice.expression import INFINITY
from meneuse.rules.dice.pool import Pool

# The natural logarithm of the chance that one exploding group may lose.
_LOG_TAIL = log(1e-11)
# Packing the explosions is quickest while their number times the bytes of a weight is no more than this.
_SHORT_CHAINS = 600


class Size(Struct, gc=False):
    """What is known of some weights before they are computed.

    There are `count` of them, each `bits` long, for values from `low` to `high`, which may be `fractional`.
    """

    count: float
    bits: float
    low: float
    high: float
    fractional: bool = False


class Group:
    """The odds of a group that is not a `ScoredGroup`.

    Exploding dice are followed up to a `span` above their least total, and `stretch` multiplies that span.
    """

    def __init__(self, pool: Pool, stretch: int = 1) -> None:
        traits = pool.traits
        self.pool = pool
        self.kept = kept = pool._kept.stop - pool._kept.start
        self.roll = one_roll(pool)
        self.exploding, self.endless, self.chained, self.span = range(0), False, False, 0
        if traits.explode and any(self.roll[(faces := pool._exploding()).start - 1 : max(faces.stop - 1, 0)]):
            self.exploding, self.endless = faces, traits.ceiling is None and not traits.successes
            self.chained = self.endless and kept == pool.count and traits.floor is None
            self.parts = self._parts()
            self.span = self._span(stretch) if kept else 0

    def weights(self) -> Weights:
        traits, count, kept = self.pool.traits, self.pool.count, self.kept
        if not kept:
            return certain(0)
        if self.chained:
            return self._exploded(count)
        low, weights = self.die()
        if not self.endless:
            return _total(self.pool, low, weights)
        length, lowest = len(weights) - 1, traits.keep is not None and not traits.keep.highest
        if kept == count:
            total = polynomials.power(weights, count, length)
        elif kept > 1:
            total = kept_explosions.Tails(weights, self.roll, self.exploding).kept(count, kept, lowest)
        else:
            total = kept_dice.best(weights, count, 1, lowest)[:length]
        stop = low * kept + length
        return Weights(range(low * kept, stop), total, sum(weights) ** count, (stop, INFINITY))

    def estimate(self) -> tuple[float, Size]:
        """What `weights` will cost, and the size of its result."""
        pool, traits, count, kept = self.pool, self.pool.traits, self.pool.count, self.kept
        roll_bits = log2(sum(self.roll)) + 0.01
        depth = self.span // self.exploding.start if self.exploding else 0
        sides, die_bits = self.span + 2 if self.exploding else len(self.roll), roll_bits * (1 + depth)
        low, high = pool._bounds()
        size = Size(0, die_bits * count, low, low + self.span if self.endless else high)
        size.count = size.high - low + 1
        work = 200 * len(self.roll)
        if self.chained:
            size.bits = roll_bits * (count + depth)
            return work + polynomials.series_cost(size.count, 12, size.bits, roll_bits), size
        if self.exploding:
            work += int(polynomials.series_cost(sides, 12, die_bits, roll_bits))
        if traits.successes:
            rounds = kept if kept < count else 1
            return work + rounds * (kept + 20) * cost.multiplication(
                size.bits, size.bits / 2 if rounds > 1 else die_bits
            ), size
        if self.endless and 1 < kept < count:
            lowest = bool(traits.keep and not traits.keep.highest)
            return work + kept_explosions.price(
                pool.sides, len(self.exploding), count, kept, size.bits, sides, lowest
            ), size
        if 0 < kept < count:
            return work + kept_dice.best_method(sides, count, kept, size.bits, pool._sums_faces)[0], size
        terms = 0 if count == 1 else sides if self.exploding else min(sides, 8)
        return work + polynomials.series_cost(size.count, terms, size.bits, die_bits), size

    def _parts(self) -> tuple[int, Dense, Dense]:
        """The least value that stops a die, the weights that stop from there on, and those that explode from 0."""
        first, last = self.exploding.start - 1, self.exploding.stop - 1
        stopping = [*self.roll[:first], *[0] * (last - first), *self.roll[last:]]
        low, stopping = trimmed(1, stopping)
        return low, stopping, [*[0] * (first + 1), *self.roll[first:last]]

    def _span(self, stretch: int) -> int:
        """How far above the least total the explosions must be followed for the rest to be negligible."""
        traits = self.pool.traits
        low, stopping, exploding = self.parts
        if not self.endless:
            target = max([match.target for match in (traits.successes, traits.failures) if match], default=None)
            return max(0, min([end for end in (traits.ceiling, target) if end is not None]) - low)
        chance = sum(exploding) / sum(self.roll)
        count, kept, spread = self.pool.count, self.kept, len(stopping) - 1
        explosions = together = most_explosions(count, chance, 0)
        if count > 1:
            explosions = min(together, kept * most_explosions(1, chance, log(count)))
        if traits.keep and not traits.keep.highest:
            # The lowest dice have no more than their share of the whole.
            explosions = min(explosions, together * kept // count + 1)
        mean = sum(map(mul, range(len(stopping)), stopping)) / sum(stopping)
        # Hoeffding's bound on the faces that stop.
        stops = min(kept * spread, count * mean + spread * sqrt(-count * _LOG_TAIL / 2))
        return stretch * int(explosions * self.exploding[-1] + stops) + max(0, traits.floor or 0)

    def _exploded(self, count: int) -> Weights:
        return chains(*self.parts, count, self.span, self.span // self.exploding.start)

    def die(self) -> tuple[int, Dense]:
        """The least value of one die within its bounds, and its weights. If it explodes, its last value stands for
        all that lie past the span.
        """
        if not self.exploding:
            return _bounded(self.pool, self.pool._faces.start, self.roll)
        die = self._exploded(1)
        return _bounded(self.pool, die.values[0], [*die.weights, die.denominator - sum(die.weights)])


def _bounded(pool: Pool, low: int, weights: Dense) -> tuple[int, Dense]:
    floor, ceiling = pool.traits.floor, pool.traits.ceiling
    if floor is not None and floor > low:
        low, weights = floor, [sum(weights[: floor - low + 1]), *weights[floor - low + 1 :]]
    if ceiling is not None and ceiling < low + len(weights) - 1:
        room = ceiling - low if ceiling > low else 0
        low, weights = ceiling - room, [*weights[:room], sum(weights[room:])]
    return (low, weights) if weights[0] and weights[-1] else trimmed(low, weights)


def _total(pool: Pool, low: int, die: Dense) -> Weights:
    """The weights of a group, from the least value of one die and that die's weights."""
    count, start, stop, match = pool.count, pool._kept.start, pool._kept.stop, pool.traits.successes
    kept, lowest, whole = stop - start, stop < count, sum(die)
    if match:
        span = match.among(range(low, low + len(die)))
        matching = sum(die[span.start - low : span.stop - low]) if span else 0
        if kept == count and matching < whole:
            total = polynomials.power([whole - matching, matching], count)
        else:
            below = sum(die[: span.start - low]) if span else whole
            ends = (whole - below - matching, below) if lowest else (below, whole - below - matching)
            total = kept_dice.matches_among_highest(ends[0], matching, ends[1], count, kept)
        low = 0
    else:
        total = polynomials.power(die, count) if kept == count else kept_dice.best(die, count, kept, lowest)
    return consecutive(low * kept, total, whole**count)


def one_roll(pool: Pool) -> Dense:
    """The weight of each value of a bare die, once its rerolls are over."""
    traits, weights = pool.traits, [1] * pool.sides
    if traits.kind == "folded":
        weights[pool.sides // 2] += 1
    if not traits.reroll:
        return weights
    low, resting = pool._faces.start, weights.copy()
    for match in (traits.reroll, *traits.reroll_too):
        if span := match.among(range(low, low + pool.sides)):
            resting[span.start - low : span.stop - low] = [0] * len(span)
    if traits.reroll_once and (share := (whole := sum(weights)) - sum(resting)):
        for face, weight in enumerate(weights):
            resting[face] = resting[face] * whole + share * weight
    return resting


def chains(low: int, stopping: Dense, exploding: Dense, count: int, span: int, depth: int) -> Weights:
    """The weights of so many exploding dice, up to `span` above their least total, or `depth` explosions at most.

    One die is S / (D - E), where S stops, from `low` on, E explodes, from 0 on, and D is their whole weight.
    """
    again = sum(exploding[1:])
    whole = sum(stopping) + again
    denominator = whole ** (count + depth)
    width = polynomials.width_for(denominator)
    if exploding[-1] == again and count == 1 and len(stopping) < len(exploding):
        # One face explodes, and each explosion moves the same stops up clear of the last.
        block, scales = stopping + [0] * (len(exploding) - 1 - len(stopping)), [whole**depth]
        for _ in range(depth):
            scales.append(scales[-1] // whole * again)
        weights = [scale * weight for scale in scales for weight in block][: span + 1]
    elif exploding[-1] == again and depth * width <= _SHORT_CHAINS:
        # Only one face explodes, so each explosion moves the same stops further up.
        stops = polynomials.pack(polynomials.power(stopping, count, span + 1), width)
        total, ways, stride = 0, whole**depth, 8 * width * (len(exploding) - 1)
        for explosions in range(depth + 1):
            total += ways * stops << stride * explosions
            ways = ways * ((count + explosions) * again) // ((explosions + 1) * whole)
        weights = polynomials.unpack(total & (1 << 8 * width * (span + 1)) - 1, width, span + 1)
    else:
        going_on = [whole, *[-weight for weight in exploding[1:]]]
        powers = [*polynomials.factors(stopping, count), *polynomials.factors(going_on, -count)]
        weights = polynomials.series(powers, stopping[0] ** count * whole**depth, span + 1)
    stop = low * count + span + 1
    return Weights(range(low * count, stop), weights, denominator, (stop, INFINITY))


def most_explosions(count: int, chance: float, margin: float) -> int:
    """A number of explosions that so many dice hardly ever reach, by Chernoff's bound."""
    explosions = int(count * chance / (1 - chance)) + 1
    enough = _LOG_TAIL - margin
    fewest = (enough - count * log(1 - chance)) / log(chance)  # what the bound would give without its positive part
    while (
        explosions < fewest
        or explosions * log(chance * (explosions + count) / explosions)
        + count * log((1 - chance) * (explosions + count) / count)
        >= enough
    ):
        explosions += 1 + explosions // 16
    return explosions
