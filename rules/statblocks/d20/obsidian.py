"""Stat blocks in YAML, as Obsidian's Fantasy Statblocks keeps them: in a note's fences, its properties, or a file."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from meneuse.rules.names import fold
from meneuse.rules.statblocks.d20.keyed import entry_of_keys
from meneuse.rules.statblocks.d20.layout import Entry
from meneuse.tables import DataError
from meneuse.tables.files import MAX_FILE_BYTES
from meneuse.tables.reading import MAX_DEPTH

# In a callout, every line of a fence is quoted.
_FENCE = re.compile(
    r"(?im)^([ \t>]*+)(?:```|~~~)[`~]*+ ?(statblock|ya?ml)[ \t]*+\n((?:(?![ \t>]*+(?:```|~~~)).++\n?|\n)*+).*"
)
_PROPERTIES = re.compile(r"\s*+---\n((?:(?!---\s).*+\n)*+)---$", re.MULTILINE)
_NOT_YAML = re.compile(r"(?m)^(?![-#\s]|\.\.\.$|[\"']?\w[-\w ]{0,40}+[\"']?:(?!\S)).")
_ONLY_YAML = re.compile(r"(?im)^[- ]*+(?:\w++: *+(?:['\"\[&|>]|\n *+- )|[a-z0-9]++_\w++:|ini:)")
_SURELY_YAML = re.compile(r"(?m)^(?:pf1e_stats:|Monster_CR:|statblock: *+[\"']?true)")
_NUMBERS = re.compile(r"(?im)^[- ]*+[\"']?(?:ac|ca|armou?r_?class)[\"']?:")
# The vaults that people share leave a colon or a blank line in a text unquoted, which YAML forbids.
_UNQUOTED = re.compile(
    r"(?m)^([-\w]++: ++| *+(?:- )?(?:name|desc): ++)(?![\"'|>\[{&*!#\n])"
    r"(.++(?:\n(?! *+(?:- |#|---|\.\.\.|[\"']?\w[-\w ]{0,20}+[\"']?:\s)).*+)*+)"
)
# Keys that only say what their value is for.
_MUTE = ("name", "desc", "description", "label", "value")


def from_note(text: str) -> Iterator[str | Entry]:
    """Split a note into its creatures in YAML, and the text around them, which may hold printed blocks."""
    places = [
        (found.span(), found.start(3), re.sub(r"(?m)^[ \t]*+> ?", "", found[3]) if ">" in found[1] else found[3])
        for found in _FENCE.finditer(text)
        if found[2].lower() == "statblock" or _is_yaml(found[3])
    ]
    properties, name = _PROPERTIES.match(text), ""
    if not places and (_is_yaml(text) or (not properties and _SURELY_YAML.search(text))):
        places = [((0, len(text)), 0, text)]
    elif properties and _NUMBERS.search(own := properties[1]) and _SURELY_YAML.search(own):
        # A fence then only shows the same creature.
        fences = (place for place in places if _NUMBERS.search(place[2]))
        places = [(properties.span(), properties.start(1), own), *fences]
    elif properties and (named := re.search(r"(?m)^name: *+(.+)", properties[1])):
        name = named[1].strip("\"' ")
    done, counted, above = properties.end() if properties and places else 0, 0, 0
    for (start, end), first, source in places:
        above, counted = above + text.count("\n", counted, first), first
        yield text[done:start]
        yield from (entry_of_keys(keys, name) for keys in _creatures(source, above))
        done = end
    yield text[done:]


def _is_yaml(text: str) -> bool:
    """Plain notes with a colon after each label are read as text."""
    return not _NOT_YAML.search(text) and bool(_NUMBERS.search(text) and _ONLY_YAML.search(text))


class _Collection(NamedTuple):
    """A table has its keys and its values in turn, each with its line."""

    is_table: bool
    anchor: str | None
    line: int
    items: list[tuple[str, int]]


def _creatures(source: str, above: int) -> Iterator[dict[str, str]]:
    """The keys of each creature in some YAML, which has `above` lines before it in the file.

    The YAML is only parsed and never loaded, so a value stays as it was typed and no tag builds anything.
    """
    import yaml

    opened: list[_Collection] = []
    anchors: dict[str | None, str] = {}
    left = MAX_FILE_BYTES
    try:
        for event in yaml.parse(_UNQUOTED.sub(_quoted, source), getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
            line = above + (event.start_mark.line if event.start_mark else 0) + 1
            if isinstance(event, yaml.CollectionStartEvent):
                opened.append(_Collection(isinstance(event, yaml.MappingStartEvent), event.anchor, line, []))
                if len(opened) > MAX_DEPTH:
                    raise DataError("too-deep", limit=MAX_DEPTH)
                continue
            if isinstance(event, yaml.ScalarEvent):
                text = anchors[event.anchor] = " ".join(event.value.split())
            elif isinstance(event, yaml.AliasEvent):
                if event.anchor not in anchors:
                    raise DataError("bad-yaml", line=line)
                # It is written out at each use, so a few lines may stand for any amount of text.
                if (left := left - len(text := anchors[event.anchor]) - 1) < 0:
                    raise DataError("unpacks-too-large", limit=MAX_FILE_BYTES)
            elif isinstance(event, yaml.CollectionEndEvent):
                closed = opened.pop()
                if closed.is_table and not any(one.is_table for one in opened):
                    yield _keys(closed)
                text = anchors[closed.anchor] = _text(closed)
            else:
                continue
            if opened:
                opened[-1].items.append((text, line))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise DataError("bad-yaml", line=above + (mark.line if mark else 0) + 1) from error


def _quoted(found: re.Match[str]) -> str:
    """Put quotes around a value that YAML would refuse without them. The lines keep their numbers."""
    text = " ".join(found[2].split())
    if not re.search(":(?: |$)", text) and "\n" not in found[2].rstrip():
        return found[0]
    return found[1] + json.dumps(text, ensure_ascii=False) + "\n" * found[2].count("\n")


def _text(collection: _Collection) -> str:
    """The items of a list have a line each, and so do the keys of a table, unless it is a name and its text."""
    texts = [text for text, _ in collection.items]
    if not collection.is_table:
        return "\n".join(texts)
    pairs = (text if key in _MUTE else f"{key} {text}" for key, text in zip(texts[::2], texts[1::2], strict=True))
    return (" " if texts and texts[0] in _MUTE else "\n").join(pairs)


def _keys(creature: _Collection) -> dict[str, str]:
    keys: dict[str, str] = {}
    for (key, line), (text, _) in zip(creature.items[::2], creature.items[1::2], strict=True):
        if keys.setdefault(key, text) != text:
            raise DataError("yaml-twice", line=line, found=key[:80])
    if re.search(r"(?i)[245]e\b", layout := keys.get("layout", "")):
        raise DataError("other-layout", line=creature.line, found=layout[:80])
    if {"ac", "ca", "armorclass", "armourclass", "hp", "pv", "hitpoints"}.isdisjoint(map(fold, keys)):
        raise DataError("no-numbers", line=creature.line)
    return keys
