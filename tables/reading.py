"""Read TOML, and convert it to its type."""

import re
from typing import Any, TypeVar

import msgspec

from meneuse.tables.checks import DataError, convert_custom

T = TypeVar("T")

MAX_DEPTH = 32
# A scene's history puts a few levels of its own around the deepest value.
_MOST_KEY_PARTS = MAX_DEPTH + 8
# The group is a comment. A string that is never closed runs on, so that no text is scanned twice.
STRING_OR_COMMENT = (
    r'''(?s)"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|\'\'\'.*?(?:'{3,5}|\Z)|"(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?|(#[^\n]*)'''
)


def parse_toml(text: str) -> dict[str, Any]:
    import tomllib

    # The parser's time and memory grow as the square of the parts of one key.
    if any(line.count(".") >= _MOST_KEY_PARTS for line in text.split("\n")) and _has_long_key(text):
        raise DataError("too-deep", limit=MAX_DEPTH)
    try:
        return tomllib.loads(text)
    except RecursionError as error:
        raise DataError("too-deep", limit=MAX_DEPTH) from error
    except ValueError as error:
        from meneuse.tables.diagnosis import syntax_fault

        raise syntax_fault(text, error) from error


def _has_long_key(text: str) -> bool:
    # Each string becomes a word, and each comment a blank.
    bare = re.sub(STRING_OR_COMMENT, lambda found: "" if found[1] else "s", text)
    return any(key.count(".") >= _MOST_KEY_PARTS for key in re.findall(r"[-\w. \t]+", bare))


def parse_own_toml(text: str) -> dict[str, Any]:
    """Parse what a user wrote, and refuse it if it is nested past the limit."""
    data = parse_toml(text)
    level: list[Any] = [data]
    for _ in range(MAX_DEPTH):
        members = (member for one in level for member in (one.values() if type(one) is dict else one))
        if not (level := [member for member in members if type(member) in (dict, list)]):
            return data
    raise DataError("too-deep", limit=MAX_DEPTH)


def convert(data: Any, shape: type[T]) -> T:
    try:
        return msgspec.convert(data, shape, dec_hook=convert_custom)
    except msgspec.ValidationError as error:
        from meneuse.tables.diagnosis import locate

        raise locate(data, shape) from error
