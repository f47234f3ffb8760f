"""Say where a file is wrong, and why.

The messages of msgspec and tomllib are English only. The first leaves out the keys of mappings, and the second tells
what it expected and not the cause.
"""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import inspect

from meneuse.tables.checks import DataError, convert_custom


def locate(data: Any, shape: Any) -> DataError:
    """The deepest fault in data that msgspec has refused."""
    return next(_faults(data, inspect.type_info(shape), ""), DataError("wrong-type", expected="table"))


def _join(parent: str, key: str) -> str:
    return f"{parent}.{key}" if parent and key else parent or key


def _faults(data: Any, shape: inspect.Type, key: str) -> Iterator[DataError]:
    match shape:
        case inspect.Metadata():
            yield from _faults(data, shape.type, key)
        case inspect.UnionType():
            options = [option for option in shape.types if not isinstance(option, inspect.NoneType)]
            faults = [next(_faults(data, option, key), None) for option in options]
            if all(faults):
                yield max(filter(None, faults), key=lambda fault: len(fault.key))
        case inspect.StructType() if isinstance(data, dict):
            yield from _struct_faults(data, shape, key)
        case inspect.DictType() if isinstance(data, dict):
            for name, value in data.items():
                if isinstance(shape.key_type, inspect.LiteralType) and name not in shape.key_type.values:
                    yield DataError("unknown-key", _join(key, name), found=name, known=shape.key_type.values)
                yield from _faults(value, shape.value_type, _join(key, name))
        case inspect.TupleType() if isinstance(data, list) and len(data) == len(shape.item_types):
            for number, (item, item_type) in enumerate(zip(data, shape.item_types, strict=True), 1):
                yield from _faults(item, item_type, f"{key}[{number}]")
        case inspect.CollectionType() if isinstance(data, list):
            if len(data) < (shape.min_length or 0):
                yield DataError("wrong-type", key, expected="filled-list")
            for number, item in enumerate(data, 1):
                yield from _faults(item, shape.item_type, f"{key}[{number}]")
        case inspect.CustomType():
            try:
                convert_custom(shape.cls, data)
            except DataError as error:
                error.key = key
                yield error
        case _:
            yield from _value_faults(data, shape, key)


def _struct_faults(data: dict[str, Any], shape: inspect.StructType, key: str) -> Iterator[DataError]:
    fields = {field.encode_name: field for field in shape.fields}
    for name, value in data.items():
        if name in fields:
            yield from _faults(value, fields[name].type, _join(key, name))
        elif shape.forbid_unknown_fields:
            yield DataError("unknown-key", _join(key, name), found=name, known=list(fields))
    for name, field in fields.items():
        if field.required and name not in data:
            yield DataError("missing-key", _join(key, name))
    try:
        msgspec.convert(data, shape.cls, dec_hook=convert_custom)
    except msgspec.ValidationError as error:
        # Its fields are sound, so the fault comes from the type's own `__post_init__`.
        fault = error.__cause__ if isinstance(error.__cause__, DataError) else DataError("inconsistent")
        fault.key = _join(key, fault.key)
        yield fault


def _value_faults(data: Any, shape: inspect.Type, key: str) -> Iterator[DataError]:
    match shape:
        case inspect.LiteralType():
            if data not in shape.values:
                yield DataError("unknown-value", key, found=str(data), known=list(map(str, shape.values)))
        case inspect.IntType():
            if type(data) is not int:
                yield DataError("wrong-type", key, expected="integer")
            elif (shape.ge is not None and data < shape.ge) or (shape.le is not None and data > shape.le):
                yield DataError("out-of-range", key, least=shape.ge, most=shape.le)
        case inspect.StrType():
            if not isinstance(data, str) or len(data) < (shape.min_length or 0):
                yield DataError("wrong-type", key, expected="text")
        case inspect.BoolType():
            if not isinstance(data, bool):
                yield DataError("wrong-type", key, expected="boolean")
        case inspect.TupleType():
            yield DataError("wrong-length", key, length=len(shape.item_types))
        case inspect.CollectionType():
            yield DataError("wrong-type", key, expected="list")
        case inspect.StructType() | inspect.DictType():
            yield DataError("wrong-type", key, expected="table")


_LONGEST_LINE = 2_000
# An apostrophe within a word opens no string.
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*+"|(?<!\w)'[^']*+'|(#.*)""")
_HIDDEN = "\0"
_NEEDS_QUOTES = r"""(?=[-\w ]*?(?:(?<=\w)(?: +[\w(]|['’(])|[^\W\x00-\x7f]))(?P<found>[^][{}=.,"\0\s][^][{}=.,"\0]*+)"""
# The first that fits the line is its cause. The line's comment is gone, and each whole string is one hidden character.
_CAUSES = {
    "odd-space": r"(?P<found>[^\S \t]|[\x01-\x08\x0e-\x1f\x7f\u200b-\u200f\u2060\ufeff])",
    "curly-quote": r"(?P<found>[“”„«»]|(?<!\w)[‘’])",
    "odd-minus": r"(?P<found>[\xad‐-―−])(?=[0-9])(?<![\w)].)",
    "open-string": r"""\"|(?<!\w)'""",
    "bare-name": rf"(?:^\s*\[+(?:[^]]*?\.)??\s*{_NEEDS_QUOTES})",
    "colon": r"^\s*[-\w]+\s*:",
    "bare-key": rf"(?:^|[{{,.])\s*{_NEEDS_QUOTES}=",
    "boolean": r"(?i)=\s*(?P<found>(?-i:T|F|TRUE|FALSE)(?:rue|alse)?|yes|no|oui|non|vrai|faux)\s*(?:[,}]|$)",
    "decimal-comma": r"=\s*(?P<found>[-+]?[0-9]+,[0-9]+)\s*$",
    "bare-text": r"""^[^=]*=\s*(?!true\s*$|false\s*$|[-+]?[0-9.]+\s*$)(?P<found>[^][{"'\s][^"]*)$""",
}


def syntax_fault(text: str, error: Exception) -> DataError:
    """The fault for a text that is not TOML.

    Its `cause` is one of `_CAUSES`, `twice` or `backslash`, or None. `found` is the text that the cause is about.
    """
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"at line (\d+)", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    cause, found = _cause(lines[number - 1][:_LONGEST_LINE], str(error))
    return DataError("syntax", line=number, text=lines[number - 1].strip()[:60], cause=cause, found=found)


def _cause(line: str, told: str) -> tuple[str | None, str]:
    if re.match("Cannot (?:declare|overwrite)|Duplicate", told):
        return "twice", ""
    if re.match("Unescaped|Invalid hex", told):
        return "backslash", ""
    bare = _STRING_OR_COMMENT.sub(lambda found: "" if found[1] else _HIDDEN, line)
    for cause, pattern in _CAUSES.items():
        if match := re.search(pattern, bare):
            found = match.groupdict().get("found") or ""
            return cause, f"U+{ord(found):04X}" if cause in ("odd-space", "odd-minus") else found.strip()[:60]
    return None, ""
