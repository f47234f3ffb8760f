"""A command's own arguments and options. Each one's type, default and range are those of its rule's parameter."""

import inspect
from collections.abc import Callable, Container, Sequence
from fractions import Fraction
from typing import Any, TypedDict, Unpack, get_args

from msgspec.structs import replace

from meneuse.cli.declare.known import Known
from meneuse.cli.language import N_
from meneuse.cli.reading.dice import DICE
from meneuse.cli.reading.kinds import DURATION, Kind, Parameter, Several
from meneuse.cli.reading.numbers import METRES, NUMBER, Modifier, Whole
from meneuse.rules.dice import Expression
from meneuse.rules.duration import Duration
from meneuse.rules.ranges import range_of

# The French names of characteristics, accepted for any word of an option: `--for`, `--target-tai`.
FRENCH_SCORES = {"str": "for", "pow": "pou", "siz": "tai"}
# The words that an option shortens: `--vs-str-mod` is `vs_str_modifier`, and `--target-str` is `target_strength`.
_IN_FULL = {"str": "strength", "mod": "modifier"}
_BY_TYPE = Kind()
_KINDS: dict[type, Kind] = {int: NUMBER, Fraction: METRES, Expression: DICE, Duration: DURATION}


class Filling(TypedDict, total=False):
    """`who` or `on` fills it from the scene; with `only_with`, only if the line has that other parameter."""

    who: Known[Any]
    on: Known[Any]
    only_with: str


class Passing(Filling, total=False):
    """`name` is its rule's name for it. Or else `through` turns it into the rule's parameter `to`.

    `key_as` is what JSON calls an argument, if not that name. One that `spreads` is read as the values of others.
    One that is `optional` may be left out, though its rule has no default for it. Any other is needed
    `unless` the line has one of those parameters.
    """

    name: str
    key_as: str
    to: str
    through: Callable[..., object]
    spreads: bool
    optional: bool
    unless: tuple[str, ...]


class OwnParameter(Parameter, frozen=True):
    who: Known[Any] | None = None
    on: Known[Any] | None = None
    only_with: str = ""
    to: str = ""
    through: Callable[..., object] | None = None
    spreads: bool = False
    optional: bool = False
    unless: tuple[str, ...] = ()

    def is_required(self, given: Container[str]) -> bool:
        return self.required and not any(name in given for name in self.unless)

    def filled(self, **filling: Unpack[Filling]) -> "OwnParameter":
        return replace(self, **filling)

    def passed(self, **passing: Unpack[Passing]) -> "OwnParameter":
        return replace(self, **passing)

    def bound(self, taken: inspect.Parameter) -> "OwnParameter":
        kind = _KINDS[_first_type(taken.annotation)] if self.kind is _BY_TYPE else self.kind
        if isinstance(kind, Whole) and (bounds := range_of(taken.annotation)):
            kind = kind.within(*bounds)
        return replace(
            self,
            kind=kind,
            metavar=self.metavar or (kind.metavar if kind else ""),
            required=taken.default is taken.empty and not self.optional,
        )


def argument(metavar: str, help: str, kind: Kind = _BY_TYPE, **passing: Unpack[Passing]) -> OwnParameter:
    passing.setdefault("name", metavar.lower())
    return OwnParameter((), kind, help, metavar, **passing)


def option(
    flags: str, help: str, kind: Kind | None = _BY_TYPE, metavar: str = "", **passing: Unpack[Passing]
) -> OwnParameter:
    """`flags` may list aliases after spaces."""
    first, *aliases = flags.split()
    words = first.removeprefix("--").split("-")
    french = "--" + "-".join(FRENCH_SCORES.get(word, word) for word in words)
    passing.setdefault("name", "_".join([*words[:-1], _IN_FULL.get(words[-1], words[-1])]))
    spellings = tuple(dict.fromkeys([first, *aliases, french]))
    return OwnParameter(spellings, kind, help, metavar, **passing)


def flag(flags: str, help: str, **passing: Unpack[Passing]) -> OwnParameter:
    return option(flags, help, None, **passing)


def _first_type(annotation: Any) -> Any:
    return _first_type(get_args(annotation)[0]) if get_args(annotation) else annotation


def _net(modifiers: Sequence[int]) -> int:
    return sum(modifiers)


MODIFIERS = argument(
    N_("MODIFIER"),
    N_("Bonuses and penalties, each with its sign."),
    Several(Modifier(percentage=True)),
    name="modifiers",
    to="modifier",
    through=_net,
)
