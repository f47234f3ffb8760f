"""The lines of the arithmetic around groups, which draw and fail in the same order as each node's `_evaluate`."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import repeat
from math import floor
from typing import Any, NamedTuple, cast

from meneuse.rules.dice.annotated import Annotation
from meneuse.rules.dice.compiled.groups import RELATIONS, block, group, keeping, spending
from meneuse.rules.dice.expression import Expression
from meneuse.rules.dice.nodes import Comparison, Counted, Extreme, Kept, Negation, Number, Product, Rounded, Sum
from meneuse.rules.dice.pool import Pool
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_DICE, MAX_RESULT

Roller = Callable[[Callable[[], float]], Iterator[int]]

_NAMES = {"floor": floor, "repeat": repeat, "LimitError": LimitError, "RuleError": RuleError, "MAX_DICE": MAX_DICE}
_ROUNDINGS = {"floor": "{0} // {1}", "ceil": "-(-{0} // {1})", "round": "(2 * {0} + {1}) // (2 * {1})"}


@lru_cache(maxsize=16)
def roller(expression: Expression) -> Roller:
    """Compile an expression into a function that takes a stream's `random` and yields totals.

    It draws nothing ahead.
    """
    roll = _Roll()
    total = roll.value(expression).above
    lines = [f"spare = {MAX_DICE - expression._dice_count:d}", *roll.lines, f"yield {total}"]
    names: dict[str, Any] = {**_NAMES, "divisors": roll.divisors}
    exec("\n".join(block("def totals(random)", block("while True", lines))), names)
    return cast(Roller, names["totals"])


class _Value(NamedTuple):
    """A fraction as two names or numbers in the source, since one `Fraction` costs dozens of dice.

    `below` is positive.
    """

    above: str
    below: str = "1"


class _Roll:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.divisors: list[str] = []

    def value(self, node: Expression) -> _Value:
        match node:
            case Number():
                return _Value(f"({node.value:d})")
            case Pool():
                self.lines += group(node, node.count)
                return _Value(self.named("total"))
            case Counted():
                count = self.value(node.count).above
                self.lines.append(f"if {count} < 0: raise RuleError('negative-count')")
                self.lines += spending(count) + group(node.die, count)
                return _Value(self.named("total"))
            case Annotation():
                return self.value(node.inner)
            case Negation():
                above, below = self.value(node.operand)
                return _Value(self.named(f"-{above}"), below)
            case Sum():
                terms, below = self.alike(node._children())
                signs = ["", *["+" if sign > 0 else "-" for sign, _ in node.terms[1:]]]
                return self.limited(" ".join(map(str.__add__, signs, terms)), below)
            case Product():
                return self.product(node)
            case Extreme():
                arguments, below = self.alike(node.arguments)
                return _Value(self.named(f"{'min' if node.name == 'min' else 'max'}({', '.join(arguments)})"), below)
            case Kept():
                members, below = self.alike(node.members)
                self.lines += [f"values = [{', '.join(members)}]", *keeping(node.keep)]
                return self.limited("sum(values)", below)
            case Rounded():
                return _Value(self.named(_ROUNDINGS[node.name].format(*self.value(node.inner))))
            case Comparison():
                (left, right), _ = self.alike(node._children())
                return _Value(self.named(f"1 if {left} {RELATIONS[node.relation]} {right} else 0"))
        raise NotImplementedError(type(node))

    def product(self, node: Product) -> _Value:
        total = _Value("1")
        for operator, factor in node.factors:
            above, below = self.value(factor)
            if operator == "*":
                total = self.limited(_times(total.above, above), _times(total.below, below))
                continue
            self.lines.append(
                f"if not {above}: raise RuleError('zero-divisor', divisor=divisors[{len(self.divisors)}])"
            )
            self.divisors.append(str(factor))
            above, below = _times(total.above, below), _times(total.below, above)
            if node.exact:
                total = self.limited(f"{above} if {below} > 0 else -{above}", f"abs({below})")
            else:
                total = _Value(self.named(f"{above} // ({below})"))
        return total

    def alike(self, nodes: Iterable[Expression]) -> tuple[list[str], str]:
        """The values of some nodes over one denominator, and that denominator."""
        values = [self.value(node) for node in nodes]
        common = self.named(_times(*dict.fromkeys([below for _, below in values])))
        return [above if below == common else f"{above} * ({common} // {below})" for above, below in values], common

    def limited(self, above: str, below: str) -> _Value:
        value = _Value(self.named(above), self.named(below))
        most = _times(str(MAX_RESULT), value.below)
        error = f"LimitError('result-too-large', limit={MAX_RESULT})"
        self.lines.append(f"if {value.above} > {most} or {value.above} < -{most}: raise {error}")
        return value

    def named(self, source: str) -> str:
        if source == "1":
            return source
        name = f"part{len(self.lines)}"
        self.lines.append(f"{name} = {source}")
        return name


def _times(*factors: str) -> str:
    return " * ".join([factor for factor in factors if factor != "1"]) or "1"
