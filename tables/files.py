"""Read a user's file as text, and write one safely."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from typing import IO, NamedTuple, TypeVar

from meneuse.tables.checks import DataError

MAX_FILE_BYTES = 10 * 1024 * 1024
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_TRIES_ON_WINDOWS = 100
_READ_BYTES = os.O_RDONLY | getattr(os, "O_BINARY", 0)

T = TypeVar("T")


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded:
    """Decode a user's bytes, and make every line end in a line feed alone."""
    from charset_normalizer import from_bytes

    # Given more than a byte to judge by, the library finds `1d20−2` too odd for UTF-8.
    best = from_bytes(
        data, steps=1, chunk_size=1, threshold=float("inf"), cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    # UTF-16 that lacks its mark is valid UTF-8, of which every other letter is a zero.
    if best is None or "\0" in str(best)[:2]:
        raise DataError("not-text")
    return Decoded(str(best).replace("\r\n", "\n").replace("\r", "\n"), best.encoding)


def read_bytes(path: str) -> bytes:
    try:
        status = os.stat(path)
        if stat.S_ISDIR(status.st_mode):
            raise DataError("unreadable", errno=errno.EISDIR)  # Windows would call it a matter of permission
        if not stat.S_ISREG(status.st_mode):
            raise DataError("not-text")  # opening a pipe would wait for ever
        # Over hundreds of small files, a file object costs more than the one read that each needs.
        descriptor = _patiently(partial(os.open, path, _READ_BYTES))
        try:
            data = os.read(descriptor, min(size := status.st_size, MAX_FILE_BYTES) + 1)
            while len(data) != size and len(data) <= MAX_FILE_BYTES and (more := os.read(descriptor, MAX_FILE_BYTES)):
                data += more
        finally:
            os.close(descriptor)
    except OSError as error:
        raise DataError("unreadable", errno=error.errno) from error
    if len(data) > MAX_FILE_BYTES:
        raise DataError("too-large", limit=MAX_FILE_BYTES)
    return data


def read_text(path: str) -> Decoded:
    """Read and decode a file. Any fault names the file."""
    try:
        return decode(read_bytes(path))
    except DataError as error:
        raise error.within(path) from error.__cause__


def write_bytes(path: str, data: bytes, mode: int | None = None) -> None:
    """Write a file beside its place, sync it and rename it. So nobody reads half a file, and a link is not followed."""
    folder = os.path.dirname(path)
    draft = os.path.join(folder, f".mj-{os.urandom(8).hex()}.new")
    os.makedirs(folder or os.curdir, exist_ok=True)
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o666 if mode is None else mode)) as file:
            file.write(data)
            sync(file)
        if mode is not None:
            os.chmod(draft, mode)
        _put_in_place(draft, path, data)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from error
    finally:
        with suppress(OSError):
            os.unlink(draft)
    # Some systems cannot sync a folder, and the file is written in any case.
    with suppress(OSError):
        descriptor = os.open(folder or os.curdir, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def backup_name(path: str) -> str:
    """The first free name for a copy. An earlier copy may hold other edits, so none is overwritten."""
    names = (f"{path}.{number}.bak" if number else f"{path}.bak" for number in count())
    return next(name for name in names if not os.path.lexists(name))


def keep_copy(path: str) -> str:
    """Copy a file that is about to be replaced, and return the copy's path. The copy is as private as the file."""
    copy = backup_name(path)
    if os.path.islink(path):
        os.symlink(os.readlink(path), copy)
    else:
        with open(path, "rb") as file:
            write_bytes(copy, file.read(), stat.S_IMODE(os.stat(path).st_mode))
    return copy


def sync(file: IO[bytes]) -> None:
    file.flush()
    os.fsync(file.fileno())
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the disk's cache. Some network disks refuse to go further.
        with suppress(OSError):
            fcntl.fcntl(file.fileno(), fcntl.F_FULLFSYNC)


def _put_in_place(draft: str, path: str, data: bytes) -> None:
    try:
        _patiently(partial(os.replace, draft, path))
    except PermissionError:
        if sys.platform != "win32":
            raise
        # A program that keeps the file open may still let it be written. After a kill here, the draft is whole.
        with open(path, "r+b") as file:
            file.write(data)
            file.truncate()
            sync(file)


def _patiently(act: Callable[[], T]) -> T:
    """Keep trying on Windows, which neither replaces a file that is being read nor opens one being replaced."""
    for _ in range(_TRIES_ON_WINDOWS if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return act()
        time.sleep(0.01)
    return act()
