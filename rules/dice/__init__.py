"""Dice notation, and the kinds of dice that a rule can be given."""

from importlib import import_module
from typing import TYPE_CHECKING

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.base import Dice, Roll
from meneuse.rules.dice.expression import Expression, Rolled
from meneuse.rules.dice.expression import as_dice as as_dice
from meneuse.rules.dice.pool import Pool
from meneuse.rules.dice.seeded import Seeded

if TYPE_CHECKING:
    from meneuse.rules.dice.distribution import Distribution
    from meneuse.rules.dice.exact.rules import odds
    from meneuse.rules.dice.given import Asked, Given
    from meneuse.rules.dice.notation import parse

__all__ = [
    "Asked",
    "Bands",
    "Dice",
    "Distribution",
    "Expression",
    "Given",
    "Pool",
    "Roll",
    "Rolled",
    "Seeded",
    "odds",
    "parse",
]

# Most commands need none of these, and start-up time is what a player feels.
_LAZY = {
    "Asked": "given",
    "Distribution": "distribution",
    "Given": "given",
    "odds": "exact.rules",
    "parse": "notation",
}


def _parse(text: str, damage: bool) -> Expression:
    from meneuse.rules.dice.notation import parse

    return parse(text, damage=damage)


def _weigh(expression: Expression) -> "Distribution[int]":
    from meneuse.rules.dice.exact.expressions import expression_odds

    return expression_odds(expression)[0]


Expression._parse, Expression._weigh = _parse, _weigh

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"{__name__}.{_LAZY[name]}"), name)
        return value
