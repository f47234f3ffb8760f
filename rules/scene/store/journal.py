"""The history of a scene: one line of JSON for each change, only ever added to.

The scene names its last change, and each change the one before it. A line that the scene does not lead to never
happened, so replacing the scene is the one step that commits a change, and a kill cannot set the two at odds.
"""

import os
from collections.abc import Iterator
from typing import Literal, Protocol

import msgspec
import tomli_w
from msgspec import Struct

from meneuse.rules.errors import RuleError
from meneuse.rules.scene.history import Act
from meneuse.rules.scene.store.document import Data
from meneuse.rules.scene.store.patches import difference, patched
from meneuse.tables import DataError
from meneuse.tables.reading import parse_toml


class Entry(Struct, frozen=True, omit_defaults=True):
    """`undo` and `redo` are the entries that those would reverse next. The patch is TOML, which has dates."""

    id: str
    act: Act
    previous: str | None = None
    undo: str | None = None
    redo: str | None = None
    patch: str = ""


class Lines(Protocol):
    """The bytes of a history, which need not all be in memory."""

    def rfind(self, part: bytes, start: int, end: int, /) -> int: ...
    def find(self, part: bytes, start: int, /) -> int: ...
    def __getitem__(self, span: slice, /) -> bytes: ...
    def __len__(self) -> int: ...


_DECODER = msgspec.json.Decoder(Entry)


def entry_for(act: Act, previous: str | None, before: Data | None, after: Data, other: str | None = None) -> Entry:
    """`other` is what is left to undo after an undo, or to redo after a redo. With no `before`, there is no undo."""
    own = os.urandom(6).hex()
    if before is None:
        return Entry(own, act)
    old, new = difference(before, after)
    undo, redo = (other, own) if act.kind == "undo" else (own, other)
    return Entry(own, act, previous, undo, redo, tomli_w.dumps({"old": old, "new": new}))


def to_line(entry: Entry) -> bytes:
    return msgspec.json.encode(entry) + b"\n"


def chain(lines: Lines, head: str | None) -> Iterator[Entry]:
    """From an entry back to the first, or as far as the lines are whole."""
    end = len(lines)
    while head and (start := lines.rfind(b'{"id":"%s"' % head.encode(), 0, end)) >= 0:
        stop = lines.find(b"\n", start)
        try:
            entry = _DECODER.decode(lines[start : stop if stop > 0 else len(lines)])
        except (ValueError, msgspec.DecodeError):
            return
        yield entry
        head, end = entry.previous, start


def reversal(lines: Lines, head: str | None, data: Data, kind: Literal["undo", "redo"]) -> tuple[Data, Act, str | None]:
    """The scene's data once undone or redone, the act reversed, and what is next of that kind."""
    last = next(chain(lines, head), None)
    entries = chain(lines, getattr(last, kind, None))
    target, before = next(entries, None), next(entries, None)
    try:
        patch = parse_toml(target.patch) if target else {}
    except DataError:
        patch = {}
    if target is None or set(patch) != {"old", "new"}:
        raise RuleError("history-lost" if target or (head and not last) else f"nothing-to-{kind}")
    return patched(data, patch["new"], patch["old"]), target.act, getattr(before, kind, None)
