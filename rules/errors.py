"""The library's errors. They carry a code and facts; the caller words them."""

from typing import TYPE_CHECKING, Any

from meneuse.rules.limits import MAX_NUMBER

if TYPE_CHECKING:
    from fractions import Fraction


class RuleError(ValueError):
    """Input that a rule cannot settle."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.code = code
        self.details = details

    def __str__(self) -> str:
        return " ".join([self.code, *(f"{name}={value}" for name, value in self.details.items())])


class NotationError(RuleError):
    """A dice expression that cannot be read. `details` has its `text` and the `position` of the fault."""


class LimitError(RuleError):
    """A job past one of the limits. `details` has the `limit`."""


class MoreDiceNeeded(RuleError):
    """The faces given ran out. `details` has the `purpose` and `dice` of the next roll."""


def check_range(name: str, value: "int | Fraction | None", least: int, most: int = MAX_NUMBER) -> None:
    """Refuse an argument outside its range. None stands for one that was left out, and passes."""
    if value is not None and not least <= value <= most:
        raise RuleError("out-of-range", name=name, least=least, most=most)
