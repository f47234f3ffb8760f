"""From the bytes of a batch to the words of each of its lines."""

import codecs
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

import msgspec
from msgspec import Raw, Struct

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.output import capital
from meneuse.cli.wording.file_faults import file_fault
from meneuse.tables import DataError
from meneuse.tables.files import decode

MAX_LINE_BYTES = 64 * 1024

_SAMPLE_BYTES = 1024
_NULL = Raw(b"null")
_SPACES = " \t\u00a0\u202f\u2007\u2009"
# A quote opens at the start of a word, or after a sign. After a letter, an apostrophe is one: `hache d'armes`.
_PIECE = re.compile(
    rf"""([{_SPACES}]+)|"((?:\\.|[^"\\])*)"|(?<![^\W_])'(.*?)'(?!\w)|\\(.)|((?<=[^\W_])'|[^{_SPACES}"'\\]+)|(.)"""
)


class Order(Struct):
    """`id` stays as it was written, so that it comes back the same."""

    id: Raw = _NULL
    args: Raw = _NULL


def read_lines(read: Callable[[int], bytes]) -> Iterator[str | Refusal]:
    """Each line as soon as it is whole, or why it cannot be read. `read` gives what is there without waiting."""
    pending, too_long, after_return = b"", False, False
    for chunk in _in_narrow_bytes(read):
        data = chunk.removeprefix(b"\n") if after_return else chunk
        after_return = chunk.endswith(b"\r")
        *whole, pending = re.split(rb"\r\n|\r|\n", pending + data)
        for line in whole:
            yield _text(line, too_long)
            too_long = False
        if len(pending) > MAX_LINE_BYTES:
            pending, too_long = b"", True
    if pending or too_long:
        yield _text(pending, too_long)


def _in_narrow_bytes(read: Callable[[int], bytes]) -> Iterator[bytes]:
    """UTF-16, which Notepad and PowerShell write, cannot be cut into lines as bytes, and so is turned into UTF-8."""
    first = read(MAX_LINE_BYTES)
    chunks = chain([first], iter(partial(read, MAX_LINE_BYTES), b"")) if first else ()
    try:
        encoding = decode(first[:_SAMPLE_BYTES]).encoding
    except DataError:
        encoding = ""
    wide = encoding == "utf_16"
    yield from (text.encode() for text in codecs.iterdecode(chunks, encoding, "replace")) if wide else chunks


def _text(line: bytes, too_long: bool) -> str | Refusal:
    if too_long or len(line) > MAX_LINE_BYTES:
        return Refusal("line-too-long", _("A line is limited to {limit} KB.", limit=MAX_LINE_BYTES // 1024))
    try:
        return decode(line).text.strip(_SPACES + "\ufeff\x1a")
    except DataError as error:
        return Refusal("bad-line", capital(file_fault(error)))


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
