"""What every dice expression can do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, ClassVar, Self

from msgspec import Struct

from meneuse.rules.errors import RuleError
from meneuse.tables import DataError

if TYPE_CHECKING:
    from meneuse.rules.dice.base import Dice
    from meneuse.rules.dice.distribution import Distribution
    from meneuse.rules.dice.pool import Pool
    from meneuse.rules.dice.rolling import Rolling

INFINITY = float("inf")

# How tightly each kind of node binds, which decides where its text needs brackets.
LABEL, COMPARISON, SUM, PRODUCT, SIGN, ATOM = range(6)


class Rolled(Struct, frozen=True, gc=False):
    """One roll of an expression. Its faces are in the record of the dice that rolled it."""

    total: int


class Expression:
    """An immutable dice expression. `str()` gives text that `parse` reads back, and equal text is equal."""

    __slots__ = ("_dice_count", "_text")

    _binding: ClassVar[int] = ATOM
    _text: str
    _dice_count: int  # the dice sure to be rolled, before any reroll or explosion
    # For the commonest shape, one group plus a number: those two, so that rolling it need not walk the tree.
    _shifted: tuple[Pool, int] | None = None

    def roll(self, dice: Dice, purpose: str = "roll") -> Rolled:
        return Rolled(dice.total(self, purpose))

    def odds(self) -> Distribution[int]:
        """The exact probability of each total."""
        from meneuse.rules.dice.exact.expressions import expression_odds

        return expression_odds(self)[0]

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
        from meneuse.rules.dice.notation import parse

        try:
            expression = parse(str(value)) if type(value) in (str, int) else None
        except RuleError:
            expression = None
        if not isinstance(expression, cls) or expression.label:
            raise DataError("bad-die", found=str(value))
        return expression

    def _evaluate(self, dice: Rolling, purpose: str) -> int:
        raise NotImplementedError

    def _bounds(self) -> tuple[float, float]:
        raise NotImplementedError

    def _children(self) -> tuple[Expression, ...]:
        return ()

    def _replace_pools(self, replace: Callable[[Pool], Expression]) -> Expression:
        """The same expression with each group replaced, in the order in which they roll."""
        return self

    def _walk(self) -> Iterator[Expression]:
        yield self
        for child in self._children():
            yield from child._walk()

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
