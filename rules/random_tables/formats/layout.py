"""Find the titles, the headers and the bodies in a grid of cells."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.names import fold
from meneuse.rules.random_tables.columns import die_in, is_die
from meneuse.rules.random_tables.formats.weights import heads_weights
from meneuse.rules.random_tables.spans import is_ranged, spans_of

_MOST_LINES_ABOVE = 20
_BOUNDS = {("from", "to"), ("min", "max"), ("low", "high"), ("de", "a"), ("start", "end"), ("debut", "fin")}


class Line(Struct, frozen=True):
    """A `loose` one has no cells of its own: it is text that follows a Markdown table too closely."""

    cells: tuple[str, ...]
    number: int
    loose: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_note(self) -> bool:
        lone = len(self.cells) > 1 and not any(self.cells[1:])
        return self.loose or (lone and not is_ranged(self.cells[0]))


class Block(Struct, frozen=True):
    """With no header in the file, each of `headers` is empty."""

    title: str
    headers: tuple[str, ...]
    body: list[Line]


def blocks_of(lines: Sequence[Line], headed: bool) -> Iterator[Block]:
    """If the grid is `headed`, its first line is meant as a header, even when it is blank."""
    for place, stacked in enumerate(_stacked(_squared(lines))):
        squared = _squared(stacked)
        if not squared or not squared[0].cells:
            continue
        start = _body_start(squared, headed and not place)
        above = [line for line in squared[:start] if line.filled]
        is_title = bool(above) and above[-1].is_note and not is_die(above[-1].cells[0])
        header = above.pop().cells if above and not is_title else ("",) * len(squared[0].cells)
        titles = [line.filled[0] for line in above if len(line.filled) == 1]
        if body := [line for line in squared[start:] if line.filled]:
            yield _unfolded(_with_bounds_joined(Block(titles[0] if titles else "", header, body)))


def _squared(lines: Sequence[Line]) -> list[Line]:
    """Without the columns that are empty throughout, nor any empty line but the first."""
    used = sorted({place for line in lines for place, cell in enumerate(line.cells) if cell})
    return [
        replace(line, cells=tuple([line.cells[place] if place < len(line.cells) else "" for place in used]))
        for line in lines
        if any(line.cells) or line is lines[0]
    ]


def _stacked(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Another header that begins with a die begins another table, with any title just above it."""
    block: list[Line] = []
    header, has_rows = tuple[str, ...](), False
    for line in lines:
        if len(line.filled) > 1 and is_die(line.cells[0]) and line.cells != header:
            if has_rows:
                title = [block.pop()] if block[-1].is_note else []
                yield block
                block, has_rows = title, False
            header = line.cells
        has_rows = has_rows or (bool(line.cells) and is_ranged(line.cells[0]))
        block.append(line)
    yield block


def _body_start(lines: Sequence[Line], headed: bool) -> int:
    top, width = lines[:_MOST_LINES_ABOVE], len(lines[0].cells)
    for place, line in enumerate(top):
        if is_ranged(line.cells[0]) and width > 1:
            break
        if die_places(line.cells, lines[place + 1 :]) or (place < 3 and any(map(heads_weights, line.cells[1:]))):
            return place + 1
    if width > 1 and holds_ranges(lines, 0):
        if headed and is_ranged(lines[0].cells[0]):
            return 0 if len(lines) > 1 and follows(lines[0].cells[0], lines[1].cells[0]) else 1
        seen_header = False
        for place, line in enumerate(lines):
            wide = len(line.filled) > 1
            if is_ranged(line.cells[0]) or (seen_header and not line.is_note and re.search("[0-9]", line.cells[0])):
                return next((at + 1 for at in reversed(range(place)) if not lines[at].is_note), place)
            seen_header = seen_header or wide
    if headed:
        return 2 if lines[0].is_note and lines[0].filled and len(lines) > 2 and all(lines[1].cells) else 1
    first = next((place for place, line in enumerate(top) if 2 * len(line.filled) > width), 0)
    return first + (not any(re.fullmatch("[0-9.,]+ ?[%x×]?", cell) for cell in lines[first].cells))


def die_places(headers: Sequence[str], body: Sequence[Line]) -> list[int]:
    """Of the columns that a die heads. `Damage (1d6)` heads one only if ranges are under it."""
    return [
        place
        for place, header in enumerate(headers)
        if len(headers) > 1 and die_in(header) and holds_ranges(body, place, surely=not is_die(header))
    ]


def holds_ranges(body: Sequence[Line], place: int, *, surely: bool = True) -> bool:
    """Whether half its cells do, dashes and notes aside. Unless that must be sure, one is enough."""
    cells = [line.cells[place] for line in body if not line.is_note and spans_of(line.cells[place]) != ()]
    ranged = sum(map(is_ranged, cells))
    return ranged > 0 and (2 * ranged >= len(cells) or not surely)


def runs_on(body: Sequence[Line], place: int) -> bool:
    """Ranges mostly follow one another, upward or, in a long table, downward. Amounts do not."""
    cells = [line.cells[place] for line in body if spans_of(line.cells[place])]
    steps = list(pairwise(cells))
    upward, downward = sum(follows(*step) for step in steps), sum(follows(*step[::-1]) for step in steps)
    if not steps:
        return len(body) > 1
    return 2 * max(upward, downward * (len(steps) > 2)) > len(steps)


def follows(before: str, after: str) -> bool:
    first, second = spans_of(before), spans_of(after)
    return bool(first and second and first[-1][1] + 1 == second[0][0])


def _with_bounds_joined(block: Block) -> Block:
    """`From` and `To` are one column of ranges."""
    if len(block.headers) < 3 or (fold(block.headers[0]), fold(block.headers[1])) not in _BOUNDS:
        return block

    def joined(cells: tuple[str, ...]) -> tuple[str, ...]:
        return "-".join(filter(None, cells[:2])), *cells[2:]

    return Block(block.title, joined(block.headers), [replace(line, cells=joined(line.cells)) for line in block.body])


def _unfolded(block: Block) -> Block:
    """A long table may be printed as two halves, side by side under the same headers."""
    headers, width = block.headers, len(block.headers)
    size = next(size for size in range(1, width + 1) if headers[:size] * (width // size) == headers)
    if size == width or not any(headers):
        return block
    halves = (
        replace(line, cells=line.cells[start : start + size]) for start in range(0, width, size) for line in block.body
    )
    return Block(block.title, headers[:size], [line for line in halves if line.filled])
