"""The arithmetic around groups of dice."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil, floor
from typing import Any, Final, Literal, cast

from meneuse.rules.dice.expression import ATOM, COMPARISON, INFINITY, PRODUCT, SIGN, SUM, Expression, GroupRoller
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.rolling import Rolling
from meneuse.rules.dice.traits import RELATIONS, Keep, Relation
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_DICE, MAX_RESULT

Replace = Callable[[Pool], Expression]
Bounds = tuple[float, float]
Rounding = Literal["floor", "ceil", "round"]

ROUNDINGS: dict[Rounding, Callable[[Any], int]] = {"floor": floor, "ceil": ceil, "round": lambda x: (2 * x + 1) // 2}
# `1/2d8` and `3/4x2d6`, whose authors mean a share of the dice.
FRACTION_OF_DICE = r"(1 */ *[0-9]+|[0-9] */ *[0-9]+(?= *[ x*(]))[ x*(]*([0-9]*d[0-9]+)"


def within_limit(value: int) -> int:
    if -MAX_RESULT <= value <= MAX_RESULT:
        return value
    raise LimitError("result-too-large", limit=MAX_RESULT)


def _count_dice(parts: Sequence[Expression]) -> int:
    count = 0
    for part in parts:
        count += part._dice_count
    return _checked(count)


def _checked(count: int) -> int:
    if count > MAX_DICE:
        raise LimitError("too-many-dice", limit=MAX_DICE)
    return count


class Number(Expression):
    __slots__ = ("value",)

    def __init__(self, value: int) -> None:
        self.value: Final = value
        self._text = f"{value}" if value >= 0 else f"({value})"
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
    """Terms with their signs, 1 or -1. The sign of the first is always 1."""

    __slots__ = ("_constant", "_shifted", "_varying", "terms")
    _binding = SUM

    def __init__(self, terms: Sequence[tuple[int, Expression]]) -> None:
        self.terms: Final = tuple(terms)
        text, count, constant, varying = "", 0, 0, []
        for signed in terms:
            sign, term = signed
            text += ("+" if sign > 0 else "-") + (term._text if term._binding >= PRODUCT else f"({term._text})")
            if type(term) is Number:
                constant += sign * term.value
            else:
                count += term._dice_count
                varying.append(signed)
        if "-20" in text:
            text = re.sub(r"(/1[1-9])-20(?![0-9d])", r"\1-(20)", text)  # or it would be a critical
        self._text, self._dice_count = text[1:], _checked(count)
        self._constant: int = constant
        self._varying: list[tuple[int, Expression]] = varying
        sign, only = varying[0] if len(varying) == 1 else (0, self)
        self._shifted = (only, constant) if count and sign > 0 and type(only) is Pool else None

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
    """A chain of `*` and `/`, from left to right. The first factor's operator is `*`.

    An `exact` one lies within a `Rounded`: its total may be a `Fraction`, as may any total up to that node.
    """

    __slots__ = ("exact", "factors")
    _binding = PRODUCT

    def __init__(self, factors: Sequence[tuple[Literal["*", "/"], Expression]], exact: bool = False) -> None:
        self.factors: Final = tuple(factors)
        self.exact: Final = exact
        text, count = "", 0
        for operator, factor in factors:
            text += operator + factor._text if factor._binding >= SIGN else f"{operator}({factor._text})"
            count += factor._dice_count
        self._text = f"({text[1]}){text[2:]}" if text[2] == "/" and re.match(FRACTION_OF_DICE, text[1:]) else text[1:]
        self._dice_count = _checked(count)

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        total: Any = 1
        for operator, factor in self.factors:
            value = factor._evaluate(dice, purpose)
            if operator == "*":
                total = within_limit(total * value)
            elif value:
                total = within_limit(total / Fraction(value)) if self.exact else total // value
            else:
                raise RuleError("zero-divisor", divisor=str(factor))
        return cast(int, total)

    def _bounds(self) -> Bounds:
        bounds: Bounds = (1, 1)
        for operator, factor in self.factors:
            bounds = product_bounds(bounds, operator, factor._bounds(), self.exact)
        return bounds

    def _children(self) -> tuple[Expression, ...]:
        return tuple([factor for _, factor in self.factors])

    def _replace_pools(self, replace: Replace) -> Expression:
        return Product([(operator, factor._replace_pools(replace)) for operator, factor in self.factors], self.exact)


def product_bounds(left: Bounds, operator: str, right: Bounds, exact: bool = False) -> Bounds:
    ends: list[Any]
    if operator == "*":
        ends = [a * b if a and b else 0 for a in left for b in right]
    elif exact and right[0] <= 0 <= right[1]:
        ends = [-INFINITY, INFINITY]
    elif exact:
        ends = [
            a * b if abs(a) == INFINITY else 0 if abs(b) == INFINITY else Fraction(a) / Fraction(b)
            for a in left
            for b in right
        ]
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
        self._text = f"{name}({','.join([argument._text for argument in arguments])})"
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


class Rounded(Expression):
    __slots__ = ("inner", "name")

    def __init__(self, name: Rounding, inner: Expression) -> None:
        self.name: Final = name
        self.inner: Final = inner
        self._text = f"{name}({inner._text})"
        self._dice_count = inner._dice_count

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        return ROUNDINGS[self.name](self.inner._evaluate(dice, purpose))

    def _bounds(self) -> Bounds:
        return rounded_bounds(self.name, self.inner._bounds())

    def _children(self) -> tuple[Expression, ...]:
        return (self.inner,)

    def _replace_pools(self, replace: Replace) -> Expression:
        return Rounded(self.name, self.inner._replace_pools(replace))


def rounded_bounds(name: Rounding, bounds: Bounds) -> Bounds:
    low, high = (end if abs(end) == INFINITY else ROUNDINGS[name](end) for end in bounds)
    return low, high


class Kept(Expression):
    """The sum of the best or worst of some totals: `{1d20,2d10}kh1`."""

    __slots__ = ("keep", "members")

    def __init__(self, members: Sequence[Expression], keep: Keep) -> None:
        self.members: Final = tuple(members)
        self.keep: Final = keep
        self._text = f"{{{','.join([member._text for member in members])}}}{keep}"
        self._dice_count = _count_dice(members)

    def places(self, totals: Sequence[int]) -> list[int]:
        """The places of the totals that are kept."""
        return sorted(range(len(totals)), key=totals.__getitem__)[self.keep.among(len(totals))]

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        totals, marks = [], [dice._recorded()]
        for member in self.members:
            totals.append(member._evaluate(dice, purpose))
            marks.append(dice._recorded())
        kept = self.places(totals)
        for place in set(range(len(totals))).difference(kept):
            dice._discard(marks[place], marks[place + 1])
        return within_limit(sum([totals[place] for place in kept]))

    def _bounds(self) -> Bounds:
        return kept_bounds([member._bounds() for member in self.members], self.keep)

    def _children(self) -> tuple[Expression, ...]:
        return self.members

    def _replace_pools(self, replace: Replace) -> Expression:
        return Kept([member._replace_pools(replace) for member in self.members], self.keep)


def kept_bounds(members: Sequence[Bounds], keep: Keep) -> Bounds:
    low, high = (sum(sorted(ends)[keep.among(len(members))]) for ends in zip(*members, strict=True))
    return low, high


class Comparison(Expression):
    __slots__ = ("left", "relation", "right")
    _binding = COMPARISON

    def __init__(self, left: Expression, relation: Relation, right: Expression) -> None:
        self.left: Final = left
        self.relation: Final = relation
        self.right: Final = right
        text = left._bracketed(SUM)
        # Right after `!` or `a`, the relation would be read as the faces that explode.
        self._text = f"{text}{' ' if text[-1] in '!a' else ''}{relation}{right._bracketed(SUM)}"
        self._dice_count = _checked(left._dice_count + right._dice_count)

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
        self._text = f"({count._text}){die._text.lstrip('0123456789')}"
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


def constant(expression: Expression) -> int:
    """The value of an expression that rolls nothing."""
    return expression.value if type(expression) is Number else Rolling().total(expression, "")


def summed(terms: Sequence[tuple[int, Expression]]) -> Expression:
    """The sum of one term or more, whatever the sign of the first."""
    (sign, first), *others = terms
    first = first if sign > 0 else Negation(first)
    return Sum([(1, first), *others]) if others else first
