"""The odds of a whole expression.

Each node becomes a step of a plan, which is priced from the sizes of its inputs. Cheap steps are done at once. Costly
ones wait until the whole plan is priced, so that an expression past the limit is refused without delay.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial, reduce
from math import comb, log2, prod
from operator import attrgetter

from msgspec import Struct

from meneuse.rules.dice.annotated import Annotation
from meneuse.rules.dice.distribution import Distribution
from meneuse.rules.dice.exact import cost, kept_totals, polynomials, weights
from meneuse.rules.dice.exact.groups import Group, Size
from meneuse.rules.dice.exact.scored_groups import ScoredGroup, is_scored
from meneuse.rules.dice.exact.weights import Weights, consecutive
from meneuse.rules.dice.expression import INFINITY, Expression, parts
from meneuse.rules.dice.nodes import (
    Comparison,
    Counted,
    Extreme,
    Kept,
    Negation,
    Number,
    Product,
    Rounded,
    Sum,
    kept_bounds,
    product_bounds,
    rounded_bounds,
    within_limit,
)
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.traits import Relation
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_DICE, MAX_RESULT

# Steps are done as they are planned until they have cost this much, which gives later estimates true sizes.
_EAGER = 0.15 * cost.SECOND
# A group whose dice times their sides come to no more than this takes less time to work out than to price.
_SMALL_GROUP = 400
# Weights of no more bits than this cost as little to print whether or not they are mirrored.
_SHORT_BITS = 500
# A cut tail is followed so many times further in turn, as long as an attempt costs no more than the patience.
_STRETCHES = (2, 4, 16, 64)
_PATIENCE = 0.3 * cost.SECOND
# A pair of values costs this much more if they are fractions.
_FRACTION = 5000
# The outcomes that are left out may come to one chance in this many.
_MOST_OMITTED = 2 * 10**8


def expression_odds(expression: Expression) -> tuple[Distribution[int], float]:
    """The odds, and the price of working them out and printing them."""
    plan = _Plan(1, cost.EXPRESSION_BUDGET)
    found = plan.solve(expression)
    if found.hole:
        found = _cut(expression, found, plan.spent)
    return Distribution(found.values, found.weights, found.denominator), plan.spent


def _group_weights(pool: Pool, stretch: int) -> Weights:
    if pool._plain and pool.count:
        return consecutive(pool.count, polynomials.fair_power(pool.sides, pool.count), pool.sides**pool.count)
    return _group(pool, stretch).weights()


def _group(pool: Pool, stretch: int) -> Group | ScoredGroup:
    return ScoredGroup(pool, stretch) if is_scored(pool) else Group(pool, stretch)


def _cut(expression: Expression, first: Weights, spent: float) -> Weights:
    """A cut tail leaves the values near it slightly short. They are left out too, so that each one listed is exact,
    unless the cut cannot be pushed far enough for that: in `1d6!-1d6!` it touches every value.
    """
    attempt = first
    for stretch in (*_STRETCHES, None):
        if exact := _without_hole(attempt):
            return exact
        if stretch is None or attempt.hole == (-INFINITY, INFINITY):
            break
        try:
            attempt = _Plan(stretch, _PATIENCE + min(4 * spent, cost.SECOND)).solve(expression)
        except LimitError:
            break
    return first


def _without_hole(found: Weights) -> Weights | None:
    """The weights less those that a cut tail may have left short, or None if that would leave out too much."""
    if not found.hole:
        return found
    start, stop = bisect_left(found.values, found.hole[0]), bisect_right(found.values, found.hole[1])
    kept = found.weights[:start] + found.weights[stop:]
    # A hole with two ends holds only a few values, and following the tail further may close it.
    if (found.denominator - sum(kept)) * _MOST_OMITTED > found.denominator or found.hole[1] - found.hole[0] < INFINITY:
        return None
    return Weights([*found.values[:start], *found.values[stop:]], kept, found.denominator, found.hole)


def _is_mirrored(expression: Expression) -> bool:
    """Whether it only adds fair dice, so that its weights read the same from either end."""
    return all(
        part._plain if isinstance(part, Pool) else isinstance(part, Sum | Number | Negation | Annotation)
        for part in parts(expression)
    )


class _Step(Struct, gc=False):
    """`size` is an estimate for as long as the step waits, and `result` is None."""

    size: Size
    result: Weights | None = None

    def take(self) -> Weights:
        """Hand the result to the one step that uses it, so that its memory is freed afterwards."""
        result, self.result = self.result, None
        assert result
        return result


def _done(result: Weights, fractional: bool = False) -> _Step:
    low, high = within_limit(result.values[0]), within_limit(result.values[-1])
    return _Step(Size(len(result.weights), result.denominator.bit_length(), low, high, fractional), result)


class _Plan(Struct, gc=False):
    """The steps of one expression. Exploding dice are followed `stretch` times as far as they usually are."""

    stretch: int
    budget: float
    spent: float = 0
    waiting: list[tuple[_Step, Callable[..., Weights], tuple[_Step, ...]]] = []

    def solve(self, expression: Expression) -> Weights:
        last = self.plan(expression)
        size = last.size
        self.spend(cost.printing(size.count, size.bits, size.bits > _SHORT_BITS and _is_mirrored(expression)))
        for step, operation, inputs in self.waiting:
            step.result = _done(operation(*map(_Step.take, inputs))).result
        return last.take()

    def spend(self, price: float) -> None:
        self.spent += price
        if self.spent > self.budget:
            raise cost.too_costly()

    def step(self, price: float, size: Size, operation: Callable[..., Weights], *inputs: _Step) -> _Step:
        self.spend(price if size.count * (200 + size.bits / 2) < cost.MOST_BYTES else INFINITY)
        if self.spent <= _EAGER:
            return _done(operation(*map(_Step.take, inputs)), size.fractional)
        self.waiting.append((step := _Step(size), operation, inputs))
        return step

    def plan(self, node: Expression) -> _Step:
        match node:
            case Pool():
                return self.group(node)
            case Number():
                return _done(weights.certain(node.value))
            case Sum():
                return self.sum(node)
            case Negation():
                return self.negate(self.plan(node.operand))
            case Product():
                return reduce(partial(self.multiply, node.exact), node.factors[1:], self.plan(node.factors[0][1]))
            case Extreme():
                return reduce(partial(self.extreme, node.name == "max"), map(self.plan, node.arguments))
            case Comparison():
                return self.compare(self.plan(node.left), node.relation, self.plan(node.right))
            case Counted():
                return self.mix(self.plan(node.count), node.die)
            case Rounded():
                return self.round(node)
            case Kept():
                return self.keep(node, [self.plan(member) for member in node.members])
        assert isinstance(node, Annotation)
        return self.plan(node.inner)

    def group(self, pool: Pool) -> _Step:
        faces = pool.count * pool.sides
        if 0 < faces <= _SMALL_GROUP and not (pool.traits.explode or pool.traits.failures):
            self.spend(300 * faces)
            return _done(_group_weights(pool, self.stretch))
        return self.step(*self.priced_group(pool))

    def priced_group(self, pool: Pool) -> tuple[float, Size, Callable[[], Weights]]:
        count, sides = pool.count, pool.sides
        if not pool._plain or not count:
            self.spend(1000 * sides if sides > 1000 else 0)  # pricing it goes over its faces
            group = _group(pool, self.stretch)
            return *group.estimate(), group.weights
        size = Size(count * (sides - 1) + 1, count * log2(sides), count, count * sides)
        price = size.count * (250 + size.bits / 4)
        return price, size, partial(_group_weights, pool, self.stretch)

    def negate(self, inner: _Step) -> _Step:
        a = inner.size
        return self.step(50 * a.count, Size(a.count, a.bits, -a.high, -a.low, a.fractional), weights.negated, inner)

    def sum(self, node: Sum) -> _Step:
        terms = [self.plan(term) if sign > 0 else self.negate(self.plan(term)) for sign, term in node._varying]
        # The small terms are added first, so that the long weights are gone over only once.
        total = reduce(self.add, sorted(terms, key=attrgetter("size.count"))) if terms else _done(weights.certain(0))
        if not (gain := node._constant):
            return total
        a = total.size
        size = Size(a.count, a.bits, a.low + gain, a.high + gain, a.fractional)
        return self.step(a.count * (50 + _FRACTION * a.fractional), size, partial(weights.shifted, gain), total)

    def add(self, first: _Step, second: _Step) -> _Step:
        a, b = first.size, second.size
        pairs, bits, low, high = a.count * b.count, a.bits + b.bits, a.low + b.low, a.high + b.high
        price = cost.pairing(pairs, a.bits, b.bits)
        if a.fractional or b.fractional:
            size = Size(pairs, bits, low, high, fractional=True)
            return self.step(price + _FRACTION * pairs, size, weights.added_fractions, first, second)
        price = min(price, polynomials.best_product(a.high - a.low + 1, a.bits, b.high - b.low + 1, b.bits)[0])
        return self.step(price, Size(min(pairs, high - low + 1), bits, low, high), weights.added, first, second)

    def multiply(self, exact: bool, first: _Step, factor: tuple[str, Expression]) -> _Step:
        operator, node = factor
        second = self.plan(node)
        a, b = first.size, second.size
        low, high = product_bounds((a.low, a.high), operator, (b.low, b.high), exact)
        low, high = max(low, -MAX_RESULT), min(high, MAX_RESULT)
        fractional = a.fractional or b.fractional or (exact and operator == "/")
        count = min(a.count * b.count, INFINITY if fractional else high - low + 1)

        def divided(dividend: Weights, divisor: Weights) -> Weights:
            try:
                return (weights.divided_exactly if exact else weights.divided)(dividend, divisor)
            except ZeroDivisionError:
                raise RuleError("zero-divisor", divisor=str(node)) from None

        price = cost.pairing(a.count * b.count, a.bits, b.bits) + (500 + 2 * _FRACTION * fractional) * count
        size = Size(count, a.bits + b.bits, low, high, fractional)
        return self.step(price, size, weights.multiplied if operator == "*" else divided, first, second)

    def round(self, node: Rounded) -> _Step:
        """A whole total over a number, as in `ceil(3d6/2)`, is rounded without making a fraction of each value."""
        dividend, divisor = _as_quotient(node.inner)
        inner = self.plan(dividend)
        a = inner.size
        low, high = rounded_bounds(node.name, (a.low / divisor, a.high / divisor))
        price = a.count * (_FRACTION * a.fractional + 200 + cost.addition(a.bits))
        size = Size(min(a.count, high - low + 1), a.bits, low, high)
        return self.step(price, size, partial(weights.rounded, node.name, divisor), inner)

    def keep(self, node: Kept, steps: list[_Step]) -> _Step:
        count, sizes = node.keep.of(len(steps)), [member.size for member in steps]
        if count == 1:
            return reduce(partial(self.extreme, node.keep.highest), steps)
        if count == len(steps):
            return reduce(self.add, steps)
        low, high = kept_bounds([(size.low, size.high) for size in sizes], node.keep)
        values, every = sum(size.count for size in sizes), prod(int(size.count) for size in sizes)
        spread = max(size.high for size in sizes) - min(size.low for size in sizes)
        fractional, few = any(size.fractional for size in sizes), min(count, len(steps) - count)
        totals = every if fractional else min(every, int(high - low + 1))
        distinct = values if fractional else min(values, spread + 1)
        states = min(every // int(sizes[-1].count), comb(int(distinct) + few, few) * (1 if few == count else totals))
        size = Size(min(totals, MAX_RESULT), sum(size.bits for size in sizes), low, high, fractional)
        pairs = min(states, MAX_RESULT) * values / 2
        price = cost.pairing(pairs, size.bits, 0) + pairs * (1000 + _FRACTION * few * fractional)
        if count and not fractional:
            packed = kept_totals.subsets_cost(len(steps), count, values, spread, size.bits)
            if packed < price:
                return self.step(packed, size, partial(kept_totals.by_subsets, node.keep), *steps)
        return self.step(price, size, partial(kept_totals.by_states, node.keep), *steps)

    def extreme(self, highest: bool, first: _Step, second: _Step) -> _Step:
        a, b = first.size, second.size
        low, high, fractional = min(a.low, b.low), max(a.high, b.high), a.fractional or b.fractional
        count = a.count + b.count if fractional else min(a.count + b.count, high - low + 1)
        size = Size(count, a.bits + b.bits, low, high, fractional)
        price = 4 * cost.pairing(a.count + b.count, a.bits, b.bits)
        return self.step(price, size, weights.greater if highest else weights.lesser, first, second)

    def compare(self, left: _Step, relation: Relation, right: _Step) -> _Step:
        a, b = left.size, right.size
        price = 4 * cost.pairing(a.count + b.count, a.bits, b.bits)
        return self.step(price, Size(2, a.bits + b.bits, 0, 1), partial(weights.compared, relation), left, right)

    def mix(self, counts: _Step, die: Pool) -> _Step:
        """A group for each number of dice that may be rolled, weighed by the chance of that number."""
        price, largest, _ = self.priced_group(die._with_count(int(min(max(counts.size.high, 0), MAX_DICE))))
        low, high = min(largest.low, 0), max(largest.high, 0)
        size = Size(high - low + 1, largest.bits + counts.size.bits, low, high)
        # On average, a group has half the values of the largest, and half its bits.
        share = 0.5 if counts.size.low < counts.size.high / 2 else 1
        each = price + cost.pairing(largest.count, largest.bits * share, size.bits * share)

        def mixed(choice: Weights) -> Weights:
            pools = [die._with_count(count) for count, _ in choice.pairs()]
            return weights.mixed(choice, [_group_weights(pool, self.stretch) for pool in pools])

        memory = counts.size.count * largest.count * (40 + largest.bits * share / 8) * share
        return self.step(
            each * counts.size.count * share if memory < cost.MOST_BYTES else INFINITY, size, mixed, counts
        )


def _as_quotient(node: Expression) -> tuple[Expression, int]:
    """A dividend and a positive number that divides it, which is 1 unless the expression is written that way."""
    match node:
        case Product(factors=[(_, dividend), ("/", Number(value=divisor))], exact=True) if divisor > 0:
            return dividend, divisor
    return node, 1
