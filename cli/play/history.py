"""The lines of earlier evenings. They may hold a game master's secrets, so only their owner can read the file."""

import os
from collections.abc import Iterable
from contextlib import suppress
from functools import partial

from prompt_toolkit.history import History

from meneuse.tables import DataError
from meneuse.tables.files import read_bytes, write_bytes

MOST_LINES = 500
_LONGEST_LINE = 1000
_PRIVATE = 0o600


class RecentLines(History):
    """A file that cannot be read or written only means that less is recalled."""

    def __init__(self, path: str) -> None:
        super().__init__()
        self._path, self._filed = path, 0

    def load_history_strings(self) -> Iterable[str]:
        lines: list[str] = []
        with suppress(DataError):
            lines = read_bytes(self._path).decode(errors="replace").splitlines()
        self._filed = len(lines)
        return lines[::-1][:MOST_LINES]

    def store_string(self, string: str) -> None:
        del self._loaded_strings[MOST_LINES:]
        self._filed += 1
        with suppress(OSError):
            if self._filed > 2 * MOST_LINES:
                write_bytes(self._path, _as_bytes(self.get_strings()), _PRIVATE)
                self._filed = MOST_LINES
                return
            os.makedirs(os.path.dirname(self._path), exist_ok=True)
            with open(self._path, "ab", opener=partial(os.open, mode=_PRIVATE)) as file:
                file.write(_as_bytes([string]))


def _as_bytes(lines: Iterable[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines if len(line) <= _LONGEST_LINE).encode(errors="replace")
