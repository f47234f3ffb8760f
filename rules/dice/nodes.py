"""The arithmetic around groups of dice."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, Literal

from meneuse.rules.dice.expression import ATOM, COMPARISON, INFINITY, LABEL, PRODUCT, SIGN, SUM, Expression, GroupRoller
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.dice.traits import RELATIONS, Relation
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_DICE, MAX_RESULT

Replace = Callable[[Pool], Expression]
Bounds = tuple[float, float]


def within_limit(value: int) -> int:
    if -MAX_RESULT <= value <= MAX_RESULT:
        return value
    raise LimitError("result-too-large", limit=MAX_RESULT)


def _count_dice(parts: Sequence[Expression]) -> int:
    count = sum([part._dice_count for part in parts])
    if count > MAX_DICE:
        raise LimitError("too-many-dice", limit=MAX_DICE)
    return count


class Number(Expression):
    __slots__ = ("value",)

    def __init__(self, value: int) -> None:
        self.value: Final = value
        self._text = str(value) if value >= 0 else f"({value})"
        self._dice_count = 0

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        return self.value

    def _bounds(self) -> Bounds:
        return self.value, self.value


class Negation(Expression):
    __slots__ = ("operand",)
    _binding = SIGN

    def __init__(self, operand: Expression) -> None:
        self.operand: Final = operand
        self._text = f"-{operand._bracketed(ATOM)}"
        self._dice_count = operand._dice_count

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        return -self.operand._evaluate(dice, purpose)

    def _bounds(self) -> Bounds:
        low, high = self.operand._bounds()
        return -high, -low

    def _children(self) -> tuple[Expression, ...]:
        return (self.operand,)

    def _replace_pools(self, replace: Replace) -> Expression:
        return Negation(self.operand._replace_pools(replace))


class Sum(Expression):
    """Terms with their signs, 1 or -1. The first one's is 1."""

    __slots__ = ("_constant", "_shifted", "_varying", "terms")
    _binding = SUM

    def __init__(self, terms: Sequence[tuple[int, Expression]]) -> None:
        self.terms: Final = tuple(terms)
        self._text = "".join([f"{'+' if sign > 0 else '-'}{term._bracketed(PRODUCT)}" for sign, term in terms])[1:]
        self._dice_count = _count_dice(self._children())
        self._constant: int = sum([sign * term.value for sign, term in terms if isinstance(term, Number)])
        self._varying: list[tuple[int, Expression]] = [term for term in terms if not isinstance(term[1], Number)]
        sign, only = self._varying[0] if len(self._varying) == 1 else (0, self)
        self._shifted = (only, self._constant) if sign > 0 and isinstance(only, Pool) and only.count else None

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        total = self._constant
        for sign, term in self._varying:
            total += sign * term._evaluate(dice, purpose)
        return total if -MAX_RESULT <= total <= MAX_RESULT else within_limit(total)

    def _bounds(self) -> Bounds:
        ends = [sorted(sign * end for end in term._bounds()) for sign, term in self.terms]
        return sum(low for low, _ in ends), sum(high for _, high in ends)

    def _children(self) -> tuple[Expression, ...]:
        return tuple([term for _, term in self.terms])

    def _replace_pools(self, replace: Replace) -> Expression:
        return Sum([(sign, term._replace_pools(replace)) for sign, term in self.terms])


class Product(Expression):
    """A chain of `*` and `/`, from left to right. The first factor's operator is `*`."""

    __slots__ = ("factors",)
    _binding = PRODUCT

    def __init__(self, factors: Sequence[tuple[Literal["*", "/"], Expression]]) -> None:
        self.factors: Final = tuple(factors)
        self._text = "".join([f"{operator}{factor._bracketed(SIGN)}" for operator, factor in factors])[1:]
        self._dice_count = _count_dice(self._children())

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        total = 1
        for operator, factor in self.factors:
            value = factor._evaluate(dice, purpose)
            if operator == "*":
                total = within_limit(total * value)
            elif value:
                total //= value
            else:
                raise RuleError("zero-divisor", divisor=str(factor))
        return total

    def _bounds(self) -> Bounds:
        bounds: Bounds = (1, 1)
        for operator, factor in self.factors:
            bounds = product_bounds(bounds, operator, factor._bounds())
        return bounds

    def _children(self) -> tuple[Expression, ...]:
        return tuple([factor for _, factor in self.factors])

    def _replace_pools(self, replace: Replace) -> Expression:
        return Product([(operator, factor._replace_pools(replace)) for operator, factor in self.factors])


def product_bounds(left: Bounds, operator: str, right: Bounds) -> Bounds:
    ends: list[float]
    if operator == "*":
        ends = [a * b if a and b else 0 for a in left for b in right]
    else:
        divisors = [b for b in (*right, -1, 1) if b and right[0] <= b <= right[1]] or [1]
        ends = [a * b if abs(a) == INFINITY else a // b for a in left for b in divisors]
    # Nothing past the limit can be rolled, and whole numbers far past it would overflow a float.
    ends = [end if abs(end) <= MAX_RESULT else INFINITY if end > 0 else -INFINITY for end in ends]
    return min(*ends, MAX_RESULT), max(*ends, -MAX_RESULT)


class Extreme(Expression):
    __slots__ = ("arguments", "name")

    def __init__(self, name: Literal["min", "max"], arguments: Sequence[Expression]) -> None:
        self.name: Final = name
        self.arguments: Final = tuple(arguments)
        self._text = f"{name}({','.join(map(str, arguments))})"
        self._dice_count = _count_dice(arguments)

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        values = [argument._evaluate(dice, purpose) for argument in self.arguments]
        return min(values) if self.name == "min" else max(values)

    def _bounds(self) -> Bounds:
        lows, highs = zip(*(argument._bounds() for argument in self.arguments), strict=True)
        return (min(lows), min(highs)) if self.name == "min" else (max(lows), max(highs))

    def _children(self) -> tuple[Expression, ...]:
        return self.arguments

    def _replace_pools(self, replace: Replace) -> Expression:
        return Extreme(self.name, [argument._replace_pools(replace) for argument in self.arguments])


class Comparison(Expression):
    __slots__ = ("left", "relation", "right")
    _binding = COMPARISON

    def __init__(self, left: Expression, relation: Relation, right: Expression) -> None:
        self.left: Final = left
        self.relation: Final = relation
        self.right: Final = right
        text = left._bracketed(SUM)
        # Right after `!`, the relation would be read as the faces that explode.
        self._text = f"{text}{' ' * text.endswith('!')}{relation}{right._bracketed(SUM)}"
        self._dice_count = _count_dice((left, right))

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        left = self.left._evaluate(dice, purpose)
        return int(RELATIONS[self.relation](left, self.right._evaluate(dice, purpose)))

    def _bounds(self) -> Bounds:
        (left_low, left_high), (right_low, right_high) = self.left._bounds(), self.right._bounds()
        low, high = left_low - right_high, left_high - right_low
        results = [int(RELATIONS[self.relation](gap, 0)) for gap in (low, high, 0) if low <= gap <= high]
        return min(results), max(results)

    def _children(self) -> tuple[Expression, ...]:
        return self.left, self.right

    def _replace_pools(self, replace: Replace) -> Expression:
        return Comparison(self.left._replace_pools(replace), self.relation, self.right._replace_pools(replace))


class Counted(Expression):
    """A group whose number of dice is itself rolled: `(1d4)d6`. `die` is one of them."""

    __slots__ = ("count", "die")

    def __init__(self, count: Expression, die: Pool) -> None:
        self.count: Final = count
        self.die: Final = die
        self._text = f"({count}){die.traits.spell(die.sides)}"
        self._dice_count = count._dice_count

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        pool = self.die._with_count(self.count._evaluate(dice, purpose))
        dice._spend(pool.count)
        return pool._evaluate(dice, purpose)

    def _bounds(self) -> Bounds:
        counts = [int(min(max(count, 0), MAX_DICE)) for count in self.count._bounds()]
        ends = [end for count in counts for end in self.die._with_count(count)._bounds()]
        return min(ends), max(ends)

    def _children(self) -> tuple[Expression, ...]:
        return self.count, self.die

    def _replace_pools(self, replace: Replace) -> Expression:
        count = self.count._replace_pools(replace)
        if count._dice_count:
            return Counted(count, self.die)
        return replace(self.die._with_count(constant(count)))


class Labelled(Expression):
    __slots__ = ("_label", "inner")
    _binding = LABEL

    def __init__(self, inner: Expression, label: str) -> None:
        self.inner: Final = inner
        self._label = label
        self._text = f"{inner} {label}"
        self._dice_count = inner._dice_count

    @property
    def label(self) -> str:
        return self._label

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        return self.inner._evaluate(dice, purpose)

    def _bounds(self) -> Bounds:
        return self.inner._bounds()

    def _children(self) -> tuple[Expression, ...]:
        return (self.inner,)

    def _replace_pools(self, replace: Replace) -> Expression:
        return self.inner._replace_pools(replace)


def unlabelled(expression: Expression) -> Expression:
    return expression.inner if isinstance(expression, Labelled) else expression


def constant(expression: Expression) -> int:
    """The value of an expression that rolls nothing."""
    return Rolling().total(expression, "")
