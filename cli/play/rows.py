"""Rows of styled text that fit a width. Nothing in them is read as markup, and a wide character takes two cells."""

from collections.abc import Iterator

from rich.cells import cell_len, set_cell_size

from meneuse.cli.output.layout import wrap
from meneuse.cli.terminal import Terminal

# A style, as prompt_toolkit names it, and a text.
Piece = tuple[str, str]
Row = list[Piece]

_NARROWEST_WRAP = 10


def aligned(cells: list[str], *, right: bool = False) -> list[str]:
    """A column with its gap, or nothing if all its cells are empty."""
    width = max(map(cell_len, cells), default=0)
    padded = ((" " * (width - cell_len(cell)), cell) for cell in cells)
    return [(pad + cell if right else cell + pad) + "  " * bool(width) for pad, cell in padded]


def cut(text: str, width: int, mark: str) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - len(mark))) + mark[:width]


def fitted(row: Row, width: int, terminal: Terminal) -> Iterator[Piece]:
    for style, text in row:
        text = cut(terminal.plain(text), width, terminal.plain("…"))
        width -= cell_len(text)
        yield style if terminal.has_colour else "", text
    yield "", "\n"


def continued(row: Row, last: Piece, may_wrap: bool, width: int) -> list[Row]:
    """The row and its last piece, which may run on to a second line. What is still too long is cut later."""
    (style, text), indent = last, sum(cell_len(text) for _style, text in row)
    if not may_wrap or indent + cell_len(text) <= width or width - indent < _NARROWEST_WRAP:
        return [[*row, last]]
    first, *rest = wrap(text[: 3 * width], width - indent)
    return [[*row, (style, first)], [(style, " " * indent + " ".join(rest))]]


def labelled(notes: list[tuple[str, Piece]], room: int, width: int) -> list[Row]:
    """At most `room` rows. A note takes a second one only if that leaves one for each of the others."""
    rows, notes = list[Row](), notes[:room]
    for place, label in enumerate(aligned([label for label, _text in notes])):
        rows += continued([("dim", f"   {label}")], notes[place][1], len(rows) + len(notes) - place < room, width)
    return rows


def rule(title: str, remark: str, width: int) -> Row:
    title, remark = (f" {text} " if text else "" for text in (title, remark))
    return [("dim", "──"), ("bold", title), ("dim", f"{'─' * (width - 4 - cell_len(title + remark))}{remark}──")]


def framed(title: str, text: str, style: str, width: int) -> list[Row]:
    lines = wrap(Terminal().plain(text), width - 3)[:3]
    return [[], rule(title, "", width), *([(style, f"   {line}")] for line in lines), rule("", "", width)]
