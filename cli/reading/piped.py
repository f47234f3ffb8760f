"""The value of `-`: bare text on standard input, or the `value` of another command's JSON."""

import sys
from functools import lru_cache
from typing import Any, TextIO

import msgspec

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.tables import DataError
from meneuse.tables.files import MAX_FILE_BYTES, decode


@lru_cache(1)
def _bytes_of(stream: TextIO | None) -> bytes:
    """Kept, since a line is read again if the scene moves under it."""
    return stream.buffer.read(MAX_FILE_BYTES + 1) if stream else b""


def piped_words(label: str) -> list[str]:
    try:
        data = _bytes_of(sys.stdin)
        text = decode(data).text.strip() if len(data) <= MAX_FILE_BYTES else ""
        value: Any = msgspec.json.decode(text).get("value") if text.startswith("{") else text.splitlines()
    except (OSError, DataError, ValueError, RecursionError, msgspec.DecodeError):
        value = None
    items = value if isinstance(value, list) else [value]
    if not items or not all(type(item) in (str, int, float) for item in items):
        message = _(
            "{name} is “-”, but standard input holds no value. Pipe in one, or one line of another command's "
            "--json. For no score, write —.",
            name=label,
        )
        raise Refusal("no-input", message)
    return [str(item).strip() for item in items]
