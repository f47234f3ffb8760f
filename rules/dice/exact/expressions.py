"""The odds of a whole expression."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial, reduce
from math import comb, log2, prod

from meneuse.rules.dice.anatomy import parts
from meneuse.rules.dice.annotated import Annotation
from meneuse.rules.dice.distribution import Distribution
from meneuse.rules.dice.exact import cost, direct, members, polynomials, weights
from meneuse.rules.dice.exact.groups import Group, Size, small_group
from meneuse.rules.dice.exact.sifting import Sifted, is_sifted
from meneuse.rules.dice.exact.weights import Weights, consecutive
from meneuse.rules.dice.expression import INFINITY, Expression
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
)
from meneuse.rules.dice.pool import Pool
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_DICE, MAX_RESULT

# Steps are done as they are planned until they have cost this much, which gives later estimates true sizes.
_EAGER = 0.15 * cost.SECOND
# What may be spent on pushing a cut further out.
_PATIENCE = 0.3 * cost.SECOND
_STRETCHES = (2, 4, 16, 64)
_FRACTION = 5000  # what a pair of values costs more, if they are fractions
_MOST_OMITTED = 2 * 10**8  # one in


def expression_odds(expression: Expression) -> tuple[Distribution[int], float]:
    """The odds, and what they cost with their printing."""
    found, spent = _attempt(expression, 1, cost.EXPRESSION_BUDGET)
    if found.hole:
        found = _cut(expression, found, spent)
    return Distribution(found.values, found.weights, found.denominator), spent


def _distribution(expression: Expression) -> Distribution[int]:
    """The commonest shape, a small group and a number, is spared all else."""
    pool, gain = expression._shifted or (expression, 0)
    if type(pool) is Pool and (found := small_group(pool, gain)):
        return Distribution(found.values, found.weights, found.denominator)
    return expression_odds(expression)[0]


# The package's own way here imports this module each time, which takes longer than the odds of a die.
Expression._weigh = _distribution


def _attempt(expression: Expression, stretch: int, budget: float) -> tuple[Weights, float]:
    """The plan also has the last word on what is wrong with an expression."""
    at_once = direct.Direct(stretch)
    try:
        found = at_once.weigh(expression)
    except (direct.NotSmallError, RuleError, ZeroDivisionError):
        return _Plan(stretch, budget).solve(expression)
    return found, direct.BUDGET - at_once.left + cost.OUTCOME * len(found.weights)


def _group_weights(pool: Pool, stretch: int) -> Weights:
    if pool._plain and pool.count:
        return consecutive(pool.count, polynomials.fair_power(pool.sides, pool.count), pool.sides**pool.count)
    return _group(pool, stretch).weights()


def _group(pool: Pool, stretch: int) -> Group | Sifted:
    return Sifted(pool, stretch) if is_sifted(pool) else Group(pool, stretch)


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
            attempt, _ = _attempt(expression, stretch, _PATIENCE + min(4 * spent, cost.SECOND))
        except LimitError:
            break
    return first


def _without_hole(found: Weights) -> Weights | None:
    if not found.hole:
        return found
    start, stop = bisect_left(found.values, found.hole[0]), bisect_right(found.values, found.hole[1])
    kept = found.weights[:start] + found.weights[stop:]
    # With a last value on both sides, the tail is not one of distinct values, and a longer span may close it.
    if (found.denominator - sum(kept)) * _MOST_OMITTED > found.denominator or found.hole[1] - found.hole[0] < INFINITY:
        return None
    return Weights([*found.values[:start], *found.values[stop:]], kept, found.denominator, found.hole)


def _is_mirrored(expression: Expression) -> bool:
    return all(
        part._plain if isinstance(part, Pool) else isinstance(part, Sum | Number | Negation | Annotation)
        for part in parts(expression)
    )


class _Step:
    __slots__ = ("done", "fractional", "size")

    def __init__(self, size: Size, fractional: bool) -> None:
        self.size = size
        self.fractional = fractional
        self.done: list[Weights] = []  # emptied when used, which frees the memory


class _Plan:
    """Prices every step before it does a costly one, so that a refusal comes at once."""

    def __init__(self, stretch: int, budget: float) -> None:
        self.stretch = stretch
        self.budget = budget
        self.spent = 0.0
        self.waiting: list[tuple[_Step, Callable[..., Weights], tuple[_Step, ...]]] = []

    def solve(self, expression: Expression) -> tuple[Weights, float]:
        last = self.plan(expression)
        self.spend(cost.printing(last.size.count, last.size.bits, _is_mirrored(expression)))
        for step, operation, inputs in self.waiting:
            step.done.append(operation(*[earlier.done.pop() for earlier in inputs]))
        return last.done.pop(), self.spent

    def spend(self, price: float) -> None:
        self.spent += price
        if self.spent > self.budget:
            raise cost.too_costly()

    def step(self, price: float, size: Size, operation: Callable[..., Weights], *inputs: _Step) -> _Step:
        self.spend(price if size.count * (200 + size.bits / 2) < cost.MOST_BYTES else INFINITY)
        step = _Step(size, any(earlier.fractional for earlier in inputs))
        if self.spent > _EAGER:
            self.waiting.append((step, operation, inputs))
        else:
            done = operation(*[earlier.done.pop() for earlier in inputs])
            step.done.append(done)
            step.size = Size(len(done.values), done.denominator.bit_length(), done.values[0], done.values[-1])
        return step

    def plan(self, node: Expression) -> _Step:
        match node:
            case Pool():
                return self.step(*self.group(node))
            case Number():
                return self.step(0, Size(1, 0, node.value, node.value), lambda: consecutive(node.value, [1], 1))
            case Negation():
                return self.negate(self.plan(node.operand))
            case Sum():
                terms = [self.plan(term) if sign > 0 else self.negate(self.plan(term)) for sign, term in node.terms]
                # The small ones first, so that the long weights are gone over only once.
                return reduce(self.add, sorted(terms, key=lambda term: term.size.count))
            case Product():
                return reduce(partial(self.multiply, node.exact), node.factors[1:], self.plan(node.factors[0][1]))
            case Extreme():
                operation = weights.lesser if node.name == "min" else weights.greater
                return reduce(partial(self.rank, operation), map(self.plan, node.arguments))
            case Comparison():
                operation_ = partial(weights.compared, relation=node.relation)
                return self.rank(operation_, self.plan(node.left), self.plan(node.right), Size(2, 0, 0, 1))
            case Counted():
                return self.mix(self.plan(node.count), node.die)
            case Rounded():
                return self.round(node, self.plan(node.inner))
            case Kept():
                return self.keep(node, [self.plan(member) for member in node.members])
        assert isinstance(node, Annotation)
        return self.plan(node.inner)

    def group(self, pool: Pool) -> tuple[float, Size, Callable[[], Weights]]:
        count, sides = pool.count, pool.sides
        if not pool._plain or not count:
            self.spend(1000 * sides if sides > 1000 else 0)  # pricing it goes over its faces
            group = _group(pool, self.stretch)
            return *group.estimate(), group.weights
        size = Size(count * (sides - 1) + 1, count * log2(sides), count, count * sides)
        price = size.count * (250 + size.bits / 4)
        return price, size, partial(_group_weights, pool, self.stretch)

    def negate(self, a: _Step) -> _Step:
        return self.step(
            50 * a.size.count, Size(a.size.count, a.size.bits, -a.size.high, -a.size.low), weights.negated, a
        )

    def add(self, first: _Step, second: _Step) -> _Step:
        a, b = first.size, second.size
        low, high = a.low + b.low, a.high + b.high
        if first.fractional or second.fractional:
            price = cost.pairing(a.count * b.count, a.bits, b.bits) + _FRACTION * a.count * b.count
            return self.step(
                price, Size(a.count * b.count, a.bits + b.bits, low, high), weights.added_fractions, first, second
            )
        price = min(
            cost.pairing(a.count * b.count, a.bits, b.bits),
            polynomials.best_product(a.high - a.low + 1, a.bits, b.high - b.low + 1, b.bits)[0],
        )
        size = Size(min(a.count * b.count, high - low + 1), a.bits + b.bits, low, high)
        return self.step(price, size, weights.added, first, second)

    def multiply(self, exact: bool, first: _Step, factor: tuple[str, Expression]) -> _Step:
        operator, node = factor
        second = self.plan(node)
        a, b = first.size, second.size
        low, high = product_bounds((a.low, a.high), operator, (b.low, b.high), exact)
        low, high = max(low, -MAX_RESULT), min(high, MAX_RESULT)
        fractional = first.fractional or second.fractional or (exact and operator == "/")
        size = Size(min(a.count * b.count, INFINITY if fractional else high - low + 1), a.bits + b.bits, low, high)

        def divided(dividend: Weights, divisor: Weights) -> Weights:
            try:
                return (weights.divided_exactly if exact else weights.divided)(dividend, divisor)
            except ZeroDivisionError:
                raise RuleError("zero-divisor", divisor=str(node)) from None

        price = cost.pairing(a.count * b.count, a.bits, b.bits) + (500 + 2 * _FRACTION * fractional) * size.count
        step = self.step(price, size, weights.multiplied if operator == "*" else divided, first, second)
        step.fractional = fractional
        return step

    def round(self, node: Rounded, inner: _Step) -> _Step:
        a = inner.size
        low, high = rounded_bounds(node.name, (a.low, a.high))
        size = Size(min(a.count, high - low + 1), a.bits, low, high)
        step = self.step(
            a.count * (_FRACTION + cost.addition(a.bits)), size, partial(weights.rounded, node.name), inner
        )
        step.fractional = False
        return step

    def keep(self, node: Kept, steps: list[_Step]) -> _Step:
        count, sizes = node.keep.of(len(steps)), [member.size for member in steps]
        if count == 1:
            return reduce(partial(self.rank, weights.greater if node.keep.highest else weights.lesser), steps)
        if count == len(steps):
            return reduce(self.add, steps)
        low, high = kept_bounds([(size.low, size.high) for size in sizes], node.keep)
        values, every = sum(size.count for size in sizes), prod(int(size.count) for size in sizes)
        fractional, few = any(member.fractional for member in steps), min(count, len(steps) - count)
        totals = every if fractional else min(every, int(high - low + 1))
        distinct = min(values, INFINITY if fractional else max(s.high for s in sizes) - min(s.low for s in sizes) + 1)
        states = min(every // int(sizes[-1].count), comb(int(distinct) + few, few) * (1 if few == count else totals))
        size = Size(min(totals, MAX_RESULT), sum(size.bits for size in sizes), low, high)
        pairs = min(states, MAX_RESULT) * values / 2
        price = cost.pairing(pairs, size.bits, 0) + pairs * (1000 + _FRACTION * few * fractional)
        if count and not fractional:
            spread = max(s.high for s in sizes) - min(s.low for s in sizes)
            packed = members.subsets_cost(len(steps), count, values, spread, size.bits)
            if packed < price:
                return self.step(packed, size, partial(members.by_subsets, node.keep), *steps)
        return self.step(price, size, partial(members.by_states, node.keep), *steps)

    def rank(self, operation: Callable[..., Weights], first: _Step, second: _Step, size: Size | None = None) -> _Step:
        a, b = first.size, second.size
        low, high = min(a.low, b.low), max(a.high, b.high)
        most = INFINITY if first.fractional or second.fractional else high - low + 1
        size = size or Size(min(a.count + b.count, most), 0, low, high)
        size.bits = a.bits + b.bits
        return self.step(4 * cost.pairing(a.count + b.count, a.bits, b.bits), size, operation, first, second)

    def mix(self, counts: _Step, die: Pool) -> _Step:
        price, largest, _ = self.group(die._with_count(int(min(max(counts.size.high, 0), MAX_DICE))))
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
