"""The range of an argument is part of its type. The rule and its command both read it there."""

from collections.abc import Callable
from fractions import Fraction
from functools import wraps
from typing import Annotated, Any, ParamSpec, TypeAlias, TypeVar, Unpack, get_args, get_origin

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


def unpacked(rule: Callable[..., object]) -> dict[str, Any]:
    """The types of the keywords that a rule takes as one group, with `**keywords: Unpack[SomeTypedDict]`."""
    hints = getattr(rule, "__annotations__", {}).values()
    return next((get_args(hint)[0].__annotations__ for hint in hints if get_origin(hint) is Unpack), {})


def checked(rule: Callable[P, R]) -> Callable[P, R]:
    """Refuse an argument outside the range of its type. None stands for one that was left out, and passes."""
    code, grouped = rule.__code__, unpacked(rule)
    names = (*code.co_varnames[: code.co_argcount + code.co_kwonlyargcount], *grouped)
    known = frozenset(names)
    ranges = [
        (names.index(name), name, *bounds)
        for name, annotation in (rule.__annotations__ | grouped).items()
        if name in known and (bounds := range_of(annotation))
    ]

    @wraps(rule)
    def checking(*positional: P.args, **named: P.kwargs) -> R:
        if grouped and not known.issuperset(named):
            raise TypeError(f"{rule.__name__}() got an unexpected keyword argument {min(named.keys() - known)!r}")
        given = len(positional)
        for place, name, least, most in ranges:
            value = positional[place] if place < given else named.get(name)
            if value is not None and not least <= value <= most:
                raise RuleError("out-of-range", name=name, least=least, most=most)
        return rule(*positional, **named)

    return checking
