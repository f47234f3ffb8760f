"""The range of an argument is part of its type. The rule and its command both read it there."""

from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from typing import Annotated, Any, ParamSpec, TypeAlias, TypeVar, get_args

from msgspec import Meta

from meneuse.rules.errors import RuleError
from meneuse.rules.limits import MAX_NUMBER, MAX_ROUNDS

Rounds: TypeAlias = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
Measure: TypeAlias = Annotated[Fraction | int, Meta(ge=0, le=MAX_NUMBER)]

P = ParamSpec("P")
R = TypeVar("R")


def range_of(annotation: Any) -> tuple[Any, Any] | None:
    if isinstance(annotation, Meta):
        return annotation.ge, annotation.le
    return next(filter(None, map(range_of, get_args(annotation))), None)


def checked(rule: Callable[P, R]) -> Callable[P, R]:
    """Refuse an argument outside the range of its type. None stands for one that was left out, and passes."""
    names = rule.__code__.co_varnames
    ranges = [
        (names.index(name), name, *bounds)
        for name, annotation in rule.__annotations__.items()
        if name != "return" and (bounds := range_of(annotation))
    ]

    @wraps(rule)
    def checking(*positional: P.args, **named: P.kwargs) -> R:
        given = len(positional)
        for place, name, least, most in ranges:
            value = positional[place] if place < given else named.get(name)
            if value is not None and not least <= value <= most:
                raise RuleError("out-of-range", name=name, least=least, most=most)
        return rule(*positional, **named)

    return checking
