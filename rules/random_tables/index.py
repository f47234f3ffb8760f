"""The names of the tables under a folder, remembered so that a draw need not read every file."""

import os
import time
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress

import msgspec
from msgspec import Struct

from meneuse.rules.names import fold
from meneuse.rules.random_tables.reading import ENDING
from meneuse.rules.random_tables.table import RandomTable
from meneuse.tables.files import write_bytes

# Raise it with any change to the names that a file gives.
_VERSION = 3
_SECOND = 10**9

Stamp = tuple[int, int, int, int]
Watch = Callable[[list[str]], Iterable[str]]


class Entry(Struct, array_like=True, gc=False):
    """`keys` has every name and alias, folded, between spaces. `names` are those of the tables that have no fault."""

    stamp: Stamp | None
    keys: str
    names: list[str]
    has_fault: bool


def index_of(
    folder: str, cache: str | None, read: Callable[[str], list[RandomTable]], watch: Watch, remembers: bool
) -> dict[str, Entry]:
    """The entry of each file under a folder, by path.

    Entries are kept in the folder `cache`, whose loss costs only time.
    """
    real = os.fsencode(os.path.realpath(folder))
    path = cache and os.path.join(cache, f"random-{_VERSION}-{zlib.crc32(real):08x}.msgpack")
    known = _remembered(path) if path else {}
    stamps = dict(_files(folder))
    keys = {file: os.fsencode(file[len(folder) :].lstrip(os.sep)) for file in stamps}
    index = {file: known[key] for file, key in keys.items() if key in known and known[key].stamp == stamps[file]}
    for file in watch([file for file in stamps if file not in index]):
        index[file] = entry_of(_if_settled(stamps[file]), read(file))
    if remembers and path and (kept := {keys[file]: entry for file, entry in index.items() if entry.stamp}) != known:
        with suppress(OSError):
            write_bytes(path, msgspec.msgpack.encode(kept), 0o600)
    return {file: index[file] for file in sorted(index)}


def entry_of(stamp: Stamp | None, tables: list[RandomTable]) -> Entry:
    keys = dict.fromkeys(fold(name) for table in tables for name in (table.name, *table.aliases))
    # A file that could not be opened may well be next time.
    stamp = None if any(table.fault and table.fault.code == "unreadable" for table in tables) else stamp
    names = [table.name.encode(errors="replace").decode() for table in tables if not table.fault]
    return Entry(stamp, f" {' '.join(keys)} ", names, len(names) < len(tables))


def _remembered(path: str) -> dict[bytes, Entry]:
    try:
        with open(path, "rb") as file:
            return msgspec.msgpack.decode(file.read(), type=dict[bytes, Entry])
    except (OSError, ValueError):
        return {}


def _if_settled(stamp: Stamp | None) -> Stamp | None:
    """The stamp, or None if the file is so new that it could change again within one tick of its clock.

    A tick is two seconds on some disks.
    """
    now = time.time_ns()
    if stamp and any(abs(now - moment) < (_SECOND // 20 if moment % _SECOND else 3 * _SECOND) for moment in stamp[:2]):
        return None
    return stamp


def _files(top: str) -> Iterator[tuple[str, Stamp | None]]:
    """Each file of tables with its stamp, except hidden ones.

    One that cannot be looked at has none: reading it tells why.
    """
    waiting, seen = [top], {os.path.realpath(top)}
    while waiting:
        folder = waiting.pop()
        try:
            with os.scandir(folder) as listing:
                entries = sorted(listing, key=lambda entry: entry.name)
        except OSError:
            yield folder, None
            continue
        for entry in (entry for entry in entries if not entry.name.startswith((".", "~$"))):
            try:
                if entry.is_dir():
                    if (real := os.path.realpath(entry)) not in seen:
                        seen.add(real)
                        waiting.append(entry.path)
                elif ENDING.search(entry.name):
                    found = entry.stat()
                    yield entry.path, (found.st_mtime_ns, found.st_ctime_ns, found.st_size, found.st_ino % 2**63)
            except OSError:
                yield entry.path, None
