"""Read TOML, and convert it to its type."""

import tomllib
from typing import Any, TypeVar

import msgspec

from meneuse.tables.errors import DataError
from meneuse.tables.files import decode, read_bytes
from meneuse.tables.values import convert_custom

T = TypeVar("T")


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        from meneuse.tables.diagnosis import syntax_fault

        raise syntax_fault(text, error) from error


def read_toml(path: str) -> dict[str, Any]:
    """A user's file, however it was saved."""
    try:
        return parse_toml(decode(read_bytes(path)).text)
    except DataError as error:
        raise error.within(path) from error.__cause__


def convert(data: Any, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape, dec_hook=convert_custom)
    except msgspec.ValidationError as error:
        from meneuse.tables.diagnosis import locate

        raise locate(data, shape) from error
