"""Load a table as its type, once."""

import os
from contextlib import suppress
from functools import cache
from typing import Any, ClassVar, TypeVar, cast
from zlib import crc32

import msgspec
from msgspec import Struct

from meneuse.tables.checks import DataError
from meneuse.tables.reading import convert, parse_toml

FOLDER = os.path.dirname(__file__)


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of table types and of their parts. A whole table has an `ID`: its path under `tables/`, less `.toml`."""

    ID: ClassVar[str]


T = TypeVar("T", bound=Table)


def builtin_text(table_id: str) -> str:
    with open(os.path.join(FOLDER, f"{table_id}.toml"), encoding="utf-8") as file:
        return file.read()


def builtin_data(table_id: str) -> dict[str, Any]:
    """Parsing TOML is slow, so each install does it once. A table that was edited since then is parsed here."""
    text = builtin_text(table_id)
    compiled = _compiled().get(crc32(text.encode()))
    return msgspec.json.decode(compiled, type=dict[str, Any]) if compiled else parse_toml(text)


@cache
def _compiled() -> dict[int, msgspec.Raw]:
    """By the checksum of each table's text."""
    with suppress(OSError), open(os.path.join(FOLDER, "compiled.json"), "rb") as file:
        return msgspec.json.decode(file.read(), type=dict[int, msgspec.Raw])
    return {}


@cache
def _load(shape: type[Table]) -> Table:
    try:
        return convert(builtin_data(shape.ID), shape)
    except DataError as error:
        raise error.within(os.path.join(FOLDER, f"{shape.ID}.toml")) from error.__cause__


def builtin(shape: type[T]) -> T:
    """A table as the book prints it."""
    return cast(T, _load(shape))


@cache
def _counterpart(shape: type[Table], game: str) -> type[Table]:
    return type(
        shape.__name__, (shape,), {"ID": f"{game}/{shape.ID.partition('/')[2]}", "__module__": shape.__module__}
    )


def counterpart(shape: type[T], game: str) -> type[T]:
    """The type of another game's table, which has the same name and the same keys."""
    return cast(type[T], _counterpart(shape, game))


class Tables:
    """What a rule reads its numbers from: `tables[FallTable]`. The tables given replace the built-in ones.

    `used` has the file of each house rule that was asked for.
    """

    def __init__(self, *replacements: Table) -> None:
        self.used: dict[str, str] = {}
        self._loaded: dict[type[Table], Table] = {type(table): table for table in replacements}

    def __getitem__(self, shape: type[T]) -> T:
        try:
            return self._loaded[shape]  # type: ignore[return-value]  # a cast would cost a call on every roll
        except KeyError:
            table = self._loaded[shape] = self._load(shape)
            return table

    @property
    def plain(self) -> "Tables":
        """Each game's tables under its own types, even if these stand one game's in for another's."""
        return self

    def _load(self, shape: type[T]) -> T:
        return builtin(shape)


BUILTIN = Tables()
