"""Read a TOML file as people save it, and convert it to its type."""

import codecs
import os
import stat
import tomllib
from typing import Any, TypeVar

import msgspec

from meneuse.tables.errors import DataError

MAX_FILE_BYTES = 10 * 1024 * 1024

T = TypeVar("T")


def decode_text(data: bytes) -> str:
    """UTF-8, or what Notepad writes: a byte-order mark, UTF-16, Windows-1252, CRLF."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-be" if data[0] == 0 else "utf-16-le"]
    else:
        data = data.removeprefix(codecs.BOM_UTF8)
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise DataError("not-text")


def read_bytes(path: str) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(mode := os.stat(path).st_mode) and not stat.S_ISDIR(mode):
            raise DataError("not-text")
        with open(path, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise DataError("unreadable", errno=error.errno) from error
    if len(data) > MAX_FILE_BYTES:
        raise DataError("too-large", limit=MAX_FILE_BYTES)
    return data


def parse_toml(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        from meneuse.tables.diagnosis import syntax_fault

        raise syntax_fault(text, error) from error


def read_toml(path: str) -> dict[str, Any]:
    try:
        return parse_toml(decode_text(read_bytes(path)))
    except DataError as error:
        raise error.within(path) from error.__cause__


def convert(data: Any, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape, dec_hook=convert_custom)
    except msgspec.ValidationError as error:
        from meneuse.tables.diagnosis import locate

        raise locate(data, shape) from error


def convert_custom(shape: Any, value: Any) -> Any:
    """A type that msgspec does not know reads itself through `from_table`; a Fraction is any TOML number."""
    if hasattr(shape, "from_table"):
        return shape.from_table(value)
    if type(value) not in (int, float) or not 0 <= value <= 1_000_000:
        raise DataError("wrong-type", expected="measure")
    return shape(str(value))
