"""The odds of an expression so small that pricing it would take longer than working it out."""

from collections.abc import Callable
from functools import reduce
from math import lcm
from typing import Any

from msgspec import Struct

from meneuse.rules.dice.annotated import Annotation, Damage, Labelled, Noted
from meneuse.rules.dice.exact import cost, members, polynomials, weights
from meneuse.rules.dice.exact.groups import SMALL, Group, small_group
from meneuse.rules.dice.exact.sifting import Sifted, is_sifted
from meneuse.rules.dice.exact.weights import Weights
from meneuse.rules.dice.expression import INFINITY, Expression
from meneuse.rules.dice.nodes import Comparison, Counted, Extreme, Kept, Negation, Number, Product, Rounded, Sum
from meneuse.rules.dice.pool import Pool

BUDGET = 0.05 * cost.SECOND

_SHORT_SPAN = 1000
# No sum of values so far from the limit can reach it, in whatever order it is made.
_MOST_PRODUCT = 2**40
_ZERO, _ONE = Weights(range(1), [1], 1), Weights(range(1, 2), [1], 1)


class NotSmallError(Exception):
    """The expression needs a plan."""


class Direct(Struct, gc=False):
    """Each step is charged a rough price before it is done."""

    stretch: int
    left: float = BUDGET

    def weigh(self, node: Expression) -> Weights:
        return _METHODS[type(node)](self, node)

    def spend(self, price: float) -> None:
        self.left -= price
        if self.left < 0:
            raise NotSmallError

    def pair(self, pairs: int, a: Weights, b: Weights) -> None:
        self.left -= pairs * (100 + a.denominator.bit_length() * b.denominator.bit_length() // 500)
        if self.left < 0:
            raise NotSmallError

    def number(self, node: Number) -> Weights:
        return Weights(range(node.value, node.value + 1), [1], 1)

    def pool(self, pool: Pool) -> Weights:
        count, sides, traits = pool.count, pool.sides, pool.traits
        self.left -= count * sides * (250 + count) if pool._plain else (count + 1) * sides * 500
        if self.left < 0:
            raise NotSmallError
        if found := small_group(pool):
            return found
        if pool._plain and count:
            return weights.consecutive(count, polynomials.fair_power(sides, count), sides**count)
        group = Sifted(pool, self.stretch) if is_sifted(pool) else Group(pool, self.stretch)
        if isinstance(group, Sifted):
            brief = group.sums and (count + group.depth) * sides <= _SHORT_SPAN
        else:
            brief = not group.span or (group.chained and group.span <= _SHORT_SPAN)
        if not brief or count * sides > SMALL:
            self.spend(group.estimate()[0])
        elif traits.explode:
            self.spend(_SHORT_SPAN * 200)
        return group.weights()

    def negation(self, node: Negation) -> Weights:
        return weights.negated(self.weigh(node.operand))

    def annotation(self, node: Annotation) -> Weights:
        return self.weigh(node.inner)

    def sum(self, node: Sum) -> Weights:
        if node._shifted:
            return weights.shifted(self.pool(node._shifted[0]), node._constant)
        total, gain, fair = None, node._constant, []
        for sign, term in node._varying:
            if type(term) is Noted:
                term = term.inner
            if type(term) is Pool and term._plain and term.count:
                fair.append((term.count, term.sides))
                gain += term.count if sign > 0 else -term.count * term.sides
                continue
            part = _METHODS[type(term)](self, term)
            if sign < 0:
                part = weights.negated(part)
            total = self.add(total, part) if total else part
        if not fair:
            return weights.shifted(total or _ZERO, gain)
        if total and type(total.values) is range and total.values.step == 1:
            return self.with_fair_dice(total, fair, gain)
        dice = self.with_fair_dice(_ZERO, fair, gain)
        return self.add(total, dice) if total else dice

    def with_fair_dice(self, a: Weights, dice: list[tuple[int, int]], gain: int) -> Weights:
        """Each group is a count and its sides, whose totals start at 0."""
        spread, denominator = 0, a.denominator
        for count, sides in dice:
            rounds = count if spread or a is not _ZERO else 3
            spread += count * (sides - 1)
            self.left -= rounds * (len(a.weights) + spread + count) * (100 + count + denominator.bit_length() // 8)
            if self.left < 0:
                raise NotSmallError
            denominator *= sides**count
        values = range(a.values[0] + gain, a.values[-1] + gain + spread + 1)
        hole = a.hole and (a.hole[0] + gain, a.hole[1] + gain + spread)
        if a is not _ZERO:
            total = polynomials.with_fair_dice(a.weights, dice)
        else:
            total = polynomials.fair_sum(dice) if len(dice) > 1 else polynomials.fair_power(sides, count)
        return Weights(values, total, denominator, hole)

    def add(self, a: Weights, b: Weights) -> Weights:
        self.pair(len(a.weights) * len(b.weights), a, b)
        return weights.added(a, b)

    def product(self, node: Product) -> Weights:
        total = self.weigh(node.factors[0][1])
        for operator, factor in node.factors[1:]:
            if operator == "/" and node.exact:
                raise NotSmallError
            total = (self.multiply if operator == "*" else self.divide)(total, self.weigh(factor))
        return total

    def multiply(self, a: Weights, b: Weights) -> Weights:
        self.pair(2 * len(a.weights) * len(b.weights), a, b)
        product = weights.multiplied(a, b)
        if product.values[0] < -_MOST_PRODUCT or product.values[-1] > _MOST_PRODUCT:
            raise NotSmallError
        return product

    def divide(self, a: Weights, b: Weights) -> Weights:
        self.pair(len(a.weights) * len(b.weights), a, b)
        return weights.divided(a, b)

    def rounded(self, node: Rounded) -> Weights:
        above, below = self.fraction(node.inner)
        if above.hole and above.hole[1] - above.hole[0] < INFINITY:
            raise NotSmallError
        if node.name == "floor":
            return self.divide(above, below)
        if len(below.values) == 1:
            whole = below.values[0]
            return self.divide(weights.shifted(above, whole - 1 if node.name == "ceil" else whole // 2), below)
        if node.name == "ceil":
            return weights.negated(self.divide(weights.negated(above), below))
        two = self.number(Number(2))
        return self.divide(weights.shifted(self.divide(self.multiply(above, two), below), 1), two)

    def fraction(self, node: Expression) -> tuple[Weights, Weights]:
        """An exact value as a numerator and a positive denominator, which fall independently."""
        if type(node) is Product:
            above, below = self.fraction(node.factors[0][1])
            for operator, factor in node.factors[1:]:
                top, bottom = self.fraction(factor)
                if operator == "/":
                    top, bottom = bottom, top
                    if bottom.hole or bottom.values[0] <= 0:
                        raise NotSmallError
                above = above if top is _ONE else self.multiply(above, top)
                below = bottom if below is _ONE else self.multiply(below, bottom)
            return above, below
        if type(node) is not Sum or "/" not in node._text:
            return self.weigh(node), _ONE
        terms = [(sign, *self.fraction(term)) for sign, term in node.terms]
        if any(above.hole or len(below.values) > 1 for _, above, below in terms):
            raise NotSmallError
        common = lcm(*[below.values[0] for _, _, below in terms])
        parts = [
            self.multiply(above, self.number(Number(sign * common // below.values[0]))) for sign, above, below in terms
        ]
        return reduce(self.add, parts), self.number(Number(common))

    def extreme(self, node: Extreme) -> Weights:
        return self.best(node.arguments, node.name == "max")

    def best(self, nodes: tuple[Expression, ...], highest: bool) -> Weights:
        best = self.weigh(nodes[0])
        for node in nodes[1:]:
            other = self.weigh(node)
            self.pair(2 * (len(best.weights) + len(other.weights)), best, other)
            best = weights.greater(best, other) if highest else weights.lesser(best, other)
        return best

    def comparison(self, node: Comparison) -> Weights:
        left = self.weigh(node.left)
        if type(node.right) is Number and not left.hole:
            return weights.tested(left, node.relation, node.right.value)
        right = self.weigh(node.right)
        self.pair(2 * (len(left.weights) + len(right.weights)), left, right)
        return weights.compared(left, right, node.relation)

    def kept(self, node: Kept) -> Weights:
        count = node.keep.of(len(node.members))
        if count == 1:
            return self.best(node.members, node.keep.highest)
        parts = [self.weigh(member) for member in node.members]
        if count in (0, len(parts)):
            raise NotSmallError
        values = sum([len(part.weights) for part in parts])
        bits = sum([part.denominator.bit_length() for part in parts])
        spread = max([part.values[-1] for part in parts]) - min([part.values[0] for part in parts])
        self.spend(members.subsets_cost(len(parts), count, values, spread, bits))
        return members.by_subsets(node.keep, *parts)

    def counted(self, node: Counted) -> Weights:
        counts, traits = self.weigh(node.count), node.die.traits
        if not (counts.hole or traits.keep or traits.explode) and (run := counts.run()) and run.values[0] >= 0:
            die, most = self.pool(node.die), run.values[-1]
            terms = 1 if node.die._plain else len(die.weights)
            each = 50 + most * die.denominator.bit_length() // 20
            self.spend(most * (2000 + most * len(die.weights) * terms * each))
            return weights.repeated(run, die)
        self.spend(10_000 * len(counts.weights))
        parts = [self.pool(node.die._with_count(count)) for count, _ in counts.pairs()]
        self.pair(sum([len(part.weights) for part in parts]), parts[-1], parts[-1])
        return weights.mixed(counts, parts)


_METHODS: dict[type, Callable[[Direct, Any], Weights]] = {
    **dict.fromkeys((Damage, Labelled, Noted), Direct.annotation),
    Comparison: Direct.comparison,
    Counted: Direct.counted,
    Extreme: Direct.extreme,
    Kept: Direct.kept,
    Negation: Direct.negation,
    Number: Direct.number,
    Pool: Direct.pool,
    Product: Direct.product,
    Rounded: Direct.rounded,
    Sum: Direct.sum,
}
