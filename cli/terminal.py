"""A stream, and what it can show. All text for people passes through `plain`, so none is ever an escape."""

import errno
import os
import re
import sys
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import TextIO

WIDTH = 80
NARROWEST = 40

_UNSAFE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
_ASCII = {
    "−": "-", "–": "-", "—": "-", "×": "x", "·": "-", "…": "...", "→": "->", "≤": "<=", "≥": ">=", "’": "'",
    "“": '"', "”": '"', "«": '"', "»": '"', "œ": "oe", "Œ": "OE", "½": "1/2", "÷": "/", "█": "#", "▶": ">",
    "†": "-", "■": "#", "─": "-", "›": ">",
}  # fmt: skip


class Terminal:
    """Without a stream, it lays text out as for a file."""

    def __init__(self, stream: TextIO | None = None, environment: Mapping[str, str] = os.environ) -> None:
        self.stream, self._environment = stream, environment

    @cached_property
    def is_screen(self) -> bool:
        if self.stream is None or not self.stream.isatty() or self._environment.get("TERM") == "dumb":
            return False
        if sys.platform == "win32":
            from meneuse.cli.windows import obeys_escapes

            return obeys_escapes(self.stream)
        return True

    @property
    def has_colour(self) -> bool:
        return self.is_screen and not self._environment.get("NO_COLOR")

    @property
    def width(self) -> int:
        if self.stream is not None and self.stream.isatty():
            with suppress(OSError):  # Windows' NUL passes for a terminal
                return min(WIDTH, max(NARROWEST, os.get_terminal_size(self.stream.fileno()).columns or WIDTH))
        return WIDTH

    @cached_property
    def _encoding(self) -> str:
        return getattr(self.stream, "encoding", None) or "utf-8"

    def can_show(self, text: str) -> bool:
        return text.encode(self._encoding, "ignore").decode(self._encoding) == text

    def plain(self, text: str) -> str:
        """Without control characters, and spelt with what the stream's encoding has."""
        if not text.isprintable():
            text = re.sub(_UNSAFE, lambda found: " " if found[0].isspace() else ascii(found[0])[1:-1], text)
        if text.isascii() or self.can_show(text):
            return text
        return "".join(letter if self.can_show(letter) else _in_ascii(letter) for letter in text)

    def file_text(self, text: str) -> bytes:
        """In UTF-8 whatever the stream, with its lines and tabs, but no other control character."""
        return re.sub(_UNSAFE, lambda found: found[0] if found[0] in "\n\t" else ascii(found[0])[1:-1], text).encode()

    def write(self, text: str) -> None:
        self.write_bytes(text.encode(self._encoding, "replace"))

    def write_bytes(self, data: bytes) -> None:
        if self.stream is None:
            raise OSError(errno.EBADF, "closed")
        self.stream.buffer.write(data)
        self.stream.buffer.flush()

    def discard(self) -> None:
        """Once writing has failed, keep Python from flushing what is left at exit, and complaining that it cannot."""
        if self.stream is not None:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.stream.fileno())


def _in_ascii(letter: str) -> str:
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _ASCII.get(letter) or bare or ("" if unicodedata.combining(letter) else "?")
