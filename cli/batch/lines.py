"""From the bytes of a batch to the words of each of its lines."""

import codecs
import re
from collections.abc import Callable, Iterator

import msgspec
from msgspec import Raw, Struct

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _

MAX_LINE_BYTES = 64 * 1024

_NULL = Raw(b"null")
_SPACES = " \t\ufeff"
# A quote opens at the start of a word, or after a sign. After a letter, an apostrophe is one: `hache d'armes`.
_PIECE = re.compile(r"""([ \t]+)|"((?:\\.|[^"\\])*)"|(?<![^\W_])'(.*?)'(?!\w)|\\(.)|((?<=[^\W_])'|[^ \t"'\\]+)|(.)""")


class Order(Struct):
    """`id` stays as it was written, so that it comes back the same."""

    id: Raw = _NULL
    args: Raw = _NULL


def read_lines(read: Callable[[int], bytes]) -> Iterator[str | None]:
    """Each line as soon as it is whole, or None for one past the limit. `read` gives what is there without waiting."""
    pending, too_long, after_return = b"", False, False
    for chunk in _as_bytes_of_ascii_lines(read):
        data = chunk.removeprefix(b"\n") if after_return else chunk
        after_return = chunk.endswith(b"\r")
        *whole, pending = re.split(rb"\r\n|\r|\n", pending + data)
        for line in whole:
            yield None if too_long or len(line) > MAX_LINE_BYTES else _decoded(line)
            too_long = False
        if len(pending) > MAX_LINE_BYTES:
            pending, too_long = b"", True
    if pending or too_long:
        yield None if too_long else _decoded(pending)


def _as_bytes_of_ascii_lines(read: Callable[[int], bytes]) -> Iterator[bytes]:
    """UTF-16, which Notepad and PowerShell write, is turned into UTF-8."""
    chunk = read(MAX_LINE_BYTES)
    if len(chunk) == 1 and chunk in b"\xff\xfe":
        chunk += read(MAX_LINE_BYTES)
    decoder = None
    if chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        decoder = codecs.getincrementaldecoder("utf-16")("replace")
    elif (chunk[:4].count(0) == 2 and chunk[0:1] == chunk[2:3] == b"\0") or chunk[1:2] == chunk[3:4] == b"\0":
        decoder = codecs.getincrementaldecoder("utf-16-be" if chunk[0] == 0 else "utf-16-le")("replace")
    while chunk:
        yield decoder.decode(chunk).encode() if decoder else chunk
        chunk = read(MAX_LINE_BYTES)


def _decoded(line: bytes) -> str:
    try:
        text = line.decode()
    except UnicodeDecodeError:
        text = line.removeprefix(codecs.BOM_UTF8).decode("cp1252", "replace")
    return text.strip(_SPACES + "\u00a0\x1a")


def read_order(line: str) -> Order:
    try:
        return msgspec.json.decode(line, type=Order)
    except (msgspec.DecodeError, RecursionError):
        raise _bad_json() from None


def words_of_order(order: Order) -> list[str]:
    try:
        return _without_mj([str(word) for word in msgspec.json.decode(order.args, type=list[str | int | float])])
    except (msgspec.DecodeError, ValueError):
        raise _bad_json() from None


def words_of_line(line: str) -> list[str]:
    """Split as a shell would, though nothing is ever expanded or run. A word that starts with # begins a comment."""
    words: list[str] = []
    fresh = True
    for piece in _PIECE.finditer(line):
        space, double, _single, _escaped, bare, stray = piece.groups()
        if fresh and bare and bare[0] == "#":
            break
        if stray:
            raise Refusal("bad-line", _("A quote is not closed."))
        if not space:
            text = re.sub(r'\\(["\\])', r"\1", double) if double else piece[piece.lastindex or 0]
            words.append(text if fresh else words.pop() + text)
        fresh = bool(space)
    return _without_mj(words)


def _without_mj(words: list[str]) -> list[str]:
    return words[1:] if words and words[0].lower() == "mj" else words


def _bad_json() -> Refusal:
    example = '{"id": 1, "args": ["roll", "3d6"]}'
    return Refusal("bad-line", _("A line of JSON looks like {example}.", example=example))
