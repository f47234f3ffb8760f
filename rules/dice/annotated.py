"""The parts of an expression that say something, and change no total: labels, notes, and a book's damage."""

from collections.abc import Callable
from typing import Final

from msgspec import Struct

from meneuse.rules.dice.expression import ATOM, DAMAGE, LABEL, SUM, Expression, GroupRoller, parts
from meneuse.rules.dice.nodes import Sum
from meneuse.rules.dice.pool import Pool
from meneuse.rules.errors import RuleError


class Critical(Struct, frozen=True):
    """The lowest face that threatens, and the multiplier. Each is None if it is not printed."""

    threat: int | None = None
    multiplier: int | None = None

    def __str__(self) -> str:
        return (f"/{self.threat}-20" if self.threat else "") + (f"/x{self.multiplier}" if self.multiplier else "")


class Annotation(Expression):
    __slots__ = ("inner",)

    def __init__(self, inner: Expression, text: str) -> None:
        self.inner: Final = inner
        self._text = text
        self._dice_count = inner._dice_count

    def _evaluate(self, dice: GroupRoller, purpose: str) -> int:
        return self.inner._evaluate(dice, purpose)

    def _bounds(self) -> tuple[float, float]:
        return self.inner._bounds()

    def _children(self) -> tuple[Expression, ...]:
        return (self.inner,)

    def _replace_pools(self, replace: Callable[[Pool], Expression]) -> Expression:
        return self.inner._replace_pools(replace)


class Labelled(Annotation):
    __slots__ = ("_label",)
    _binding = LABEL

    def __init__(self, inner: Expression, label: str) -> None:
        Annotation.__init__(self, inner, f"{inner._text} {label}")
        self._label = label

    @property
    def label(self) -> str:
        return self._label


class Noted(Annotation):
    """One term with its note: `1d6[fire]`."""

    __slots__ = ("note",)

    def __init__(self, inner: Expression, note: str) -> None:
        Annotation.__init__(self, inner, f"{inner._bracketed(ATOM)}[{note}]")
        self.note: Final = note


class Damage(Annotation):
    """`1d8+4/19-20 plus 1d6`: a `weapon`, its `critical`, and the `extra` that no critical multiplies."""

    __slots__ = ("critical", "extra", "weapon")
    _binding = DAMAGE

    def __init__(self, weapon: Expression, critical: Critical, extra: Expression | None) -> None:
        # `/20` before a multiplier would be read as part of the critical.
        text = weapon._bracketed(ATOM if weapon._text.endswith("/20") else SUM) + str(critical)
        whole = weapon
        if extra:
            text += f" plus {extra._bracketed(SUM)}"
            whole = Sum([term for part in (weapon, extra) for term in _terms(part)])
        super().__init__(whole, text)
        self.weapon: Final = weapon
        self.critical: Final = critical
        self.extra: Final = extra


def _terms(expression: Expression) -> tuple[tuple[int, Expression], ...]:
    return expression.terms if isinstance(expression, Sum) else ((1, expression),)


def unlabelled(expression: Expression) -> Expression:
    """The expression without the label at its end."""
    return expression.inner if isinstance(expression, Labelled) else expression


def damage_parts(damage: Expression) -> tuple[Expression, Critical, Expression | None]:
    """The weapon's own dice, its critical, and the extra dice."""
    whole = unlabelled(damage)
    if isinstance(whole, Damage):
        return whole.weapon, whole.critical, whole.extra
    if ("/" in whole._text or " plus " in whole._text) and any(isinstance(part, Damage) for part in parts(whole)):
        raise RuleError("buried-critical")
    return damage, Critical(), None


def bare(expression: Expression) -> Expression:
    """The expression with nothing but its arithmetic: no label, note or critical."""
    return expression._replace_pools(lambda pool: pool)
