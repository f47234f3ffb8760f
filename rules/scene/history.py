"""The history of a scene: one line of JSON for each change, only ever added to.

The scene names its last change, and each change the one before it. A line that the scene does not lead to never
happened, so replacing the scene is the one step that commits a change, and a kill cannot set the two at odds.
"""

import os
from collections.abc import Iterator
from typing import Any, Literal, Protocol

import msgspec
import tomli_w
from msgspec import Struct

from meneuse.rules.errors import RuleError
from meneuse.rules.scene.changes import Change
from meneuse.rules.scene.document import Data
from meneuse.rules.scene.patches import difference, patched
from meneuse.tables import DataError
from meneuse.tables.reading import parse_toml

__all__ = ["Act"]


class Act(Struct, frozen=True, kw_only=True):
    """What a log tells of a change. An undo or a redo has the `line` of the change that it is about."""

    kind: Literal["change", "undo", "redo"] = "change"
    command: str = ""
    line: tuple[str, ...] = ()
    seed: int | None = None
    rolls: list[dict[str, Any]] = []
    changes: list[Change] = []


class Record(Struct, frozen=True, omit_defaults=True):
    """`undo` and `redo` are the records that those would reverse next. The patch is TOML, which has dates."""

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


_DECODER = msgspec.json.Decoder(Record)


def recorded(act: Act, previous: str | None, before: Data | None, after: Data, other: str | None = None) -> Record:
    """`other` is what is left to undo after an undo, or to redo after a redo. With no `before`, there is no undo."""
    own = os.urandom(6).hex()
    if before is None:
        return Record(own, act)
    old, new = difference(before, after)
    undo, redo = (other, own) if act.kind == "undo" else (own, other)
    return Record(own, act, previous, undo, redo, tomli_w.dumps({"old": old, "new": new}))


def to_line(record: Record) -> bytes:
    return msgspec.json.encode(record) + b"\n"


def chain(lines: Lines, head: str | None) -> Iterator[Record]:
    """From a record back to the first, or as far as the lines are whole."""
    end = len(lines)
    while head and (start := lines.rfind(b'{"id":"%s"' % head.encode(), 0, end)) >= 0:
        stop = lines.find(b"\n", start)
        try:
            record = _DECODER.decode(lines[start : stop if stop > 0 else len(lines)])
        except (ValueError, msgspec.DecodeError):
            return
        yield record
        head, end = record.previous, start


def reversal(lines: Lines, head: str | None, data: Data, kind: Literal["undo", "redo"]) -> tuple[Data, Act, str | None]:
    """The scene's data once undone or redone, the act reversed, and what is next of that kind."""
    last = next(chain(lines, head), None)
    records = chain(lines, getattr(last, kind, None))
    target, before = next(records, None), next(records, None)
    try:
        patch = parse_toml(target.patch) if target else {}
    except DataError:
        patch = {}
    if target is None or set(patch) != {"old", "new"}:
        raise RuleError("history-lost" if target or (head and not last) else f"nothing-to-{kind}")
    return patched(data, patch["new"], patch["old"]), target.act, getattr(before, kind, None)
