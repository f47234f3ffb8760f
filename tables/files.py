"""Read a user's file as text, and write one safely."""

import os
import stat
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from meneuse.tables.errors import DataError

MAX_FILE_BYTES = 10 * 1024 * 1024
# Bytes that several of these can read are given to the lowest. Left to itself, the library reads `1d20−2` as cp1252.
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "cp1252": 1, "utf_16_le": 2, "utf_16_be": 2}


class Decoded(NamedTuple):
    text: str
    encoding: str


def decode(data: bytes) -> Decoded:
    """Every line of the text ends in a line feed alone."""
    from charset_normalizer import from_bytes

    found = from_bytes(data, cp_isolation=list(_ENCODINGS), threshold=float("inf"), preemptive_behaviour=False)
    if not found:
        raise DataError("not-text")
    best = min(found, key=lambda match: ("\0" in str(match)[:2], _ENCODINGS[match.encoding]))
    return Decoded(str(best).replace("\r\n", "\n").replace("\r", "\n"), best.encoding)


def read_bytes(path: str) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(mode := os.stat(path).st_mode) and not stat.S_ISDIR(mode):
            raise DataError("not-text")
        with open(path, "rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise DataError("unreadable", errno=error.errno) from error
    if len(data) > MAX_FILE_BYTES:
        raise DataError("too-large", limit=MAX_FILE_BYTES)
    return data


def write_bytes(path: str, data: bytes, mode: int | None = None) -> None:
    """Synced, then renamed into place: nobody reads half a file, and a link is replaced, not followed."""
    folder, name = os.path.split(path)
    draft = os.path.join(folder, f".{name}.new")
    os.makedirs(folder or os.curdir, exist_ok=True)
    try:
        with suppress(FileNotFoundError):
            os.unlink(draft)  # left by a kill
        with open(draft, "xb", opener=partial(os.open, mode=0o666 if mode is None else mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            os.chmod(draft, mode)
        os.replace(draft, path)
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
