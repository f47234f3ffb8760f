"""Declare a command's arguments and options, as Typer annotations."""

from typing import Any

import typer
from msgspec import Struct

from meneuse.cli.language import _
from meneuse.cli.reading.kinds import Kind

# The French names of characteristics, accepted for the last word of any option: `--for`, `--target-tai`.
_FRENCH = {"str": "for", "pow": "pou", "siz": "tai"}


class Parameter(Struct, frozen=True):
    """An argument has no `flags`, and a flag has no `kind`. `name` is that of the function's parameter."""

    flags: tuple[str, ...]
    kind: Kind | None
    help: str
    metavar: str = ""
    name: str = ""
    required: bool = False

    @property
    def label(self) -> str:
        """What messages call it."""
        return next((flag for flag in self.flags if flag.startswith("--")), None) or _(self.metavar)

    @property
    def key(self) -> str:
        """What JSON calls it."""
        return self.label[2:].replace("-", "_") if self.flags else self.name


def argument(metavar: str, kind: Kind, help: str) -> Any:
    return _annotation(typer.Argument(click_type=_click_type()), Parameter((), kind, help, metavar))


def option(name: str, kind: Kind, help: str, metavar: str = "") -> Any:
    """`name` may list aliases after spaces."""
    flags = _flags(name)
    info = typer.Option(*flags, click_type=_click_type())
    return _annotation(info, Parameter(flags, kind, help, metavar or kind.metavar))


def flag(name: str, help: str) -> Any:
    flags = _flags(name)
    return _annotation(typer.Option(*flags), Parameter(flags, None, help))


def _flags(names: str) -> tuple[str, ...]:
    flags = names.split()
    french = "-".join(_FRENCH.get(word, word) for word in flags[0].split("-"))
    return tuple(dict.fromkeys([*flags, french]))


def _click_type() -> Any:
    from meneuse.cli.reading.bridge import KindType

    return KindType()


def _annotation(info: Any, parameter: Parameter) -> Any:
    info.parameter = parameter
    return info
