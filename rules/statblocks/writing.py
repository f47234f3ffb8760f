"""A sheet's file, with one line for each key so that another may be added anywhere."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import tomli_w

from meneuse.tables import DataError
from meneuse.tables.reading import STRING_OR_COMMENT, parse_own_toml

_WIDTH = 100


def sheet_text(name: str, game: str, keys: Mapping[str, Any]) -> str:
    return f"game = {_value(game)}\n\n{_section(name, keys)}"


def with_sheet(text: str, old_name: str, name: str, keys: Mapping[str, Any]) -> str:
    """A file's text, with one fighter in the place of another. The others keep their layout and their comments."""
    section, data = _section(name, keys), parse_own_toml(text)
    del data[old_name]
    data |= parse_own_toml(section)
    # Strings are blanked, since a note may have a line that looks like a header.
    bare = re.sub(STRING_OR_COMMENT, lambda found: ("#" if found[1] else "s") * len(found[0]), text)
    # A section begins with the comments just above its header.
    starts = [found.start() for found in re.finditer(r"(?m)^(?:#+\n)*+[ \t]*\[.*\][ \t#]*$", bare)]
    parts = [text[start:end] for start, end in zip([0, *starts], [*starts, len(text)], strict=True)]
    with suppress(DataError):
        if own := [place for place, part in enumerate(parts) if place and old_name in parse_own_toml(part)]:
            parts = [f"{section}\n" if at == own[0] else part for at, part in enumerate(parts) if at not in own[1:]]
        if parse_own_toml(spliced := "".join(parts).rstrip("\n") + "\n") == data:
            return spliced
    # A fighter that is not written under headers of its own cannot be cut out of the text.
    return tomli_w.dumps(data)


def _section(name: str, keys: Mapping[str, Any]) -> str:
    lines = [f"[{_key(name)}]"]
    for key, value in keys.items():
        line = f"{_key(key)} = {_value(value)}"
        if isinstance(value, list | tuple) and (len(line) > _WIDTH or key == "notes"):
            line = "\n".join([f"{_key(key)} = [", *(f"  {_value(item)}," for item in value), "]"])
        lines.append(line)
    return "\n".join(lines) + "\n"


def _key(key: str) -> str:
    return key if re.fullmatch(r"[-\w]+", key, re.ASCII) else _value(key)


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(key)} = {_value(own)}" for key, own in value.items()) + " }"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", " ")
