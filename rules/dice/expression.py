"""What every dice expression can do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Protocol, Self

from msgspec import Struct

from meneuse.rules.errors import RuleError
from meneuse.tables import DataError

if TYPE_CHECKING:
    from meneuse.rules.dice.distribution import Distribution

INFINITY = float("inf")

# How tightly each kind of node binds, which decides where its text needs brackets.
LABEL, COMPARISON, DAMAGE, SUM, PRODUCT, SIGN, ATOM = range(7)


class Rolled(Struct, frozen=True, gc=False):
    """One roll of an expression. Its faces are in the record of the dice that rolled it."""

    total: int


class Roller(Protocol):
    """What an expression asks of the dice that roll it."""

    def total(self, pool: Expression, purpose: str) -> int: ...


class GroupRoller(Protocol):
    """What the groups of an expression ask of those dice, one by one."""

    def _group(self, pool: Any, purpose: str) -> int: ...
    def _spend(self, dice: int) -> None: ...
    def _recorded(self) -> int: ...
    def _discard(self, start: int, stop: int) -> None: ...


class Expression:
    """An immutable dice expression. `str()` gives text that `parse` reads back, and equal text is equal."""

    __slots__ = ("_dice_count", "_text")

    _binding: ClassVar[int] = ATOM
    # The parser and the exact odds are built on this class, so the package hands them to it.
    _parse: ClassVar[Callable[[str, bool], Expression]]
    _weigh: ClassVar[Callable[[Expression], Distribution[int]]]
    _text: str
    _dice_count: int  # the dice sure to be rolled, before any reroll or explosion
    # The commonest shape is one group plus a number. It keeps those two here, so that a roll need not walk the tree.
    _shifted: tuple[Any, int] | None = None

    def roll(self, dice: Roller, purpose: str = "roll") -> Rolled:
        return Rolled(dice.total(self, purpose))

    def odds(self) -> Distribution[int]:
        """The exact probability of each total."""
        return Expression._weigh(self)

    @property
    def label(self) -> str | None:
        return None

    @property
    def least(self) -> int | None:
        """The lowest total, or None if there is no end to them."""
        low = self._bounds()[0]
        return None if low == -INFINITY else int(low)

    @property
    def greatest(self) -> int | None:
        """The highest total, or None if there is no end to them."""
        high = self._bounds()[1]
        return None if high == INFINITY else int(high)

    @classmethod
    def from_table(cls, value: object) -> Self:
        try:
            expression = Expression._parse(str(value), False) if type(value) in (str, int) else None
        except RuleError:
            expression = None
        if not isinstance(expression, cls) or expression.label:
            raise DataError("bad-die", found=str(value))
        return expression

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        raise NotImplementedError

    def _bounds(self) -> tuple[float, float]:
        raise NotImplementedError

    def _children(self) -> tuple[Expression, ...]:
        return ()

    def _replace_pools(self, replace: Callable[[Any], Expression]) -> Expression:
        """The same expression with each group replaced, in the order in which they roll."""
        return self

    def _bracketed(self, binding: int) -> str:
        return self._text if self._binding >= binding else f"({self._text})"

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"parse({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self._text == other._text

    def __hash__(self) -> int:
        return hash(self._text)


def as_dice(dice: Expression | str, *, damage: bool = False) -> Expression:
    """The expression itself, or that of a text, for a function that takes either."""
    return _parsed(dice, damage) if isinstance(dice, str) else dice


@lru_cache(maxsize=256)  # odds and repetitions run a rule many times
def _parsed(text: str, damage: bool) -> Expression:
    return Expression._parse(text, damage)


def parts(expression: Expression) -> Iterator[Expression]:
    """The expression itself, then all that it is made of."""
    yield expression
    for child in expression._children():
        yield from parts(child)


def binding(expression: Expression) -> int:
    return expression._binding


def sure_dice(expression: Expression) -> int:
    """How many dice it is sure to roll, before any reroll or explosion."""
    return expression._dice_count
