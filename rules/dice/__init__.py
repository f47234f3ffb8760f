"""Dice notation, and the kinds of dice that a rule can be given."""

from typing import TYPE_CHECKING

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.base import Dice, Roll
from meneuse.rules.dice.expression import Expression
from meneuse.rules.dice.expression import as_dice as as_dice
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.seeded import Seeded
from meneuse.rules.lazy import export_lazily

if TYPE_CHECKING:
    from meneuse.rules.dice.distribution import Distribution
    from meneuse.rules.dice.exact.rules import odds
    from meneuse.rules.dice.given import Asked, Given
    from meneuse.rules.dice.notation import parse

__all__ = ["Asked", "Bands", "Dice", "Distribution", "Expression", "Given", "Pool", "Roll", "Seeded", "odds", "parse"]


def _parse(text: str, damage: bool) -> Expression:
    from meneuse.rules.dice.notation import parse

    return parse(text, damage=damage)


def _weigh(expression: Expression) -> "Distribution[int]":
    from meneuse.rules.dice.exact.expressions import expression_odds

    return expression_odds(expression)[0]


Expression._parse, Expression._weigh = _parse, _weigh
export_lazily(
    __name__, {"given": "Asked Given", "distribution": "Distribution", "exact.rules": "odds", "notation": "parse"}
)
