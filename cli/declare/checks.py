"""The usual ways in which the parameters of a line do not go together."""

from collections.abc import Callable

from meneuse.cli.declare.call import Call
from meneuse.cli.errors import clash, lacking


def needs(needed: str, *dependants: str) -> Callable[[Call], None]:
    """Refuse a parameter that would do nothing without another."""

    def check(call: Call) -> None:
        if (idle := list(filter(call.has, dependants))) and not call.knows(needed):
            raise lacking(call.label(idle[0]), call.label(needed))

    return check


def at_most_one(*names: str) -> Callable[[Call], None]:
    def check(call: Call) -> None:
        if len(labels := [call.label(name) for name in names if call.has(name)]) > 1:
            raise clash(labels[0], labels[1])

    return check
