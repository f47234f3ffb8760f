"""The history of a scene: one line of JSON for each change, only ever added to.

The scene names its last change, and each change the one before it. A line that the scene does not lead to never
happened, so replacing the scene is the one step that commits a change, and a kill cannot set the two at odds.
"""

import os
from collections.abc import Iterator
from typing import Literal, Protocol

import msgspec
from msgspec import Struct

from meneuse.rules.errors import RuleError
from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.names import name_key
from meneuse.rules.scene.history import Act
from meneuse.rules.scene.state import Scene
from meneuse.rules.scene.store.document import FORMAT, Data, from_format_1
from meneuse.tables import DataError
from meneuse.tables.reading import parse_toml


class Entry(Struct, frozen=True, omit_defaults=True):
    """`undo` and `redo` are the entries that those would reverse next. The patch is TOML, which has dates.

    `format` is that of the scene which it was taken from.
    """

    id: str
    act: Act
    previous: str | None = None
    undo: str | None = None
    redo: str | None = None
    patch: str = ""
    format: int = 1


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
    import tomli_w

    old, new = difference(before, after)
    undo, redo = (other, own) if act.kind == "undo" else (own, other)
    return Entry(own, act, previous, undo, redo, tomli_w.dumps({"old": old, "new": new}), FORMAT)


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


def is_broken(lines: Lines, head: str | None, whole: bool) -> bool:
    """Whether the head's entry is missing, or the one before it or, with `whole`, any that it leads back to."""
    for count, entry in enumerate(chain(lines, head), 1):
        if entry.previous is None or (count > 1 and not whole):
            return False
    return True


def reversal(
    lines: Lines, head: str | None, data: Data, kind: Literal["undo", "redo"], force: bool = False
) -> tuple[Data, Act, str | None]:
    """The scene's data once undone or redone, the act reversed, and what is next of that kind."""
    last = next(chain(lines, head), None)
    wanted = getattr(last, kind) if last else head
    if not wanted:
        raise RuleError(f"nothing-to-{kind}")
    entries = chain(lines, wanted)
    target, before = next(entries, None), next(entries, None)
    if target is None:
        raise RuleError("history-lost")
    try:
        patch = parse_toml(target.patch)
        if target.format == 1:
            patch = {name: migrated(side) for name, side in patch.items()}
        gone, reversed_data = absent(data, patch["new"], patch["old"]), patched(data, patch["new"], patch["old"])
    except (DataError, LookupError, TypeError, AttributeError):
        raise RuleError("history-lost") from None
    if gone and not force:
        raise RuleError("edited-away", found=gone[0], kind=kind)
    # Past a damaged line, the next undo must find a loss, and not an end.
    return reversed_data, target.act, getattr(before, kind) if before else target.previous


def difference(before: Data, after: Data) -> tuple[Data, Data]:
    """Each side's own version of what differs. A combatant that only one side has is there whole, with its index."""
    return _side(before, after), _side(after, before)


def _side(data: Data, other: Data) -> Data:
    others = {combatant["name"]: combatant for combatant in other.get("cast", ())}
    changed, only = {}, []
    for index, combatant in enumerate(data.get("cast", ())):
        name = combatant["name"]
        if name not in others:
            only.append({"index": index, "combatant": combatant})
        elif combatant != others[name]:
            changed[name] = _own_keys(combatant, others[name])
    side = {"scene": _own_keys({**data, "cast": 0}, {**other, "cast": 0}), "changed": changed, "only": only}
    return {key: part for key, part in side.items() if part}


def _own_keys(data: Data, other: Data) -> Data:
    return {key: value for key, value in data.items() if key not in other or other[key] != value}


def migrated(side: Data) -> Data:
    """One that was written in format 1."""
    return {
        "scene": from_format_1(side.get("scene", {}), Scene),
        "changed": {name: from_format_1(keys, Combatant) for name, keys in side.get("changed", {}).items()},
        "only": [one | {"combatant": from_format_1(one["combatant"], Combatant)} for one in side.get("only", ())],
    }


def absent(data: Data, old: Data, new: Data) -> list[str]:
    """Those whom the patch would change or remove, and who have since been renamed or deleted by hand."""
    present = {name_key(combatant["name"]) for combatant in data.get("cast", ())}
    names = [
        *old.get("changed", ()),
        *new.get("changed", ()),
        *(one["combatant"]["name"] for one in old.get("only", ())),
    ]
    return [name for name in names if name_key(name) not in present]


def patched(data: Data, old: Data, new: Data) -> Data:
    """From the side `old` of a difference to its side `new`."""
    gone = {name_key(entry["combatant"]["name"]) for entry in (*old.get("only", ()), *new.get("only", ()))}
    old_keys, new_keys = (
        {name_key(name): keys for name, keys in side.get("changed", {}).items()} for side in (old, new)
    )
    cast = [
        _with_keys(combatant, old_keys.get(key, {}), new_keys.get(key, {}))
        for combatant in data.get("cast", ())
        if (key := name_key(combatant["name"])) not in gone
    ]
    for entry in new.get("only", ()):
        cast.insert(entry["index"], entry["combatant"])
    return _with_keys(data, old.get("scene", {}), new.get("scene", {})) | {"cast": cast}


def _with_keys(data: Data, old: Data, new: Data) -> Data:
    return {key: value for key, value in data.items() if key not in old or key in new} | new
