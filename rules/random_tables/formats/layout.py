"""Find the titles, the headers and the bodies in a grid of cells."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from meneuse.rules.random_tables.columns import is_die
from meneuse.rules.random_tables.formats.cells import Block, Line, die_places, holds_ranges
from meneuse.rules.random_tables.formats.headers import is_header
from meneuse.rules.random_tables.formats.reshaping import unfolded, upright, with_bounds_joined
from meneuse.rules.random_tables.formats.weights import heads_weights
from meneuse.rules.random_tables.spans import follows, is_ranged

_MOST_LINES_ABOVE = 20


def blocks_of(lines: Sequence[Line], headed: bool) -> Iterator[Block]:
    """If the grid is `headed`, its first line is meant as a header, even when it is blank."""
    for place, stacked in enumerate(_stacked(_squared(lines))):
        squared = _squared(stacked)
        if not squared or not squared[0].cells:
            continue
        if turned := upright(squared):
            squared = _squared(turned)
        start, is_sure = _body_start(squared, headed and not place)
        above = [line for line in squared[:start] if line.filled]
        is_title = bool(above) and above[-1].is_note and not is_die(above[-1].cells[0])
        header = above.pop().cells if above and not is_title else ("",) * len(squared[0].cells)
        titles = [line.filled[0] for line in above if len(line.filled) == 1]
        if body := [line for line in squared[start:] if line.filled]:
            unsure = None if is_sure else squared[start - 1]
            yield unfolded(with_bounds_joined(Block(titles[0] if titles else "", header, body, unsure)))


def _squared(lines: Sequence[Line]) -> list[Line]:
    """The lines at one width, without the columns that are empty throughout, nor any empty line but the first."""
    used = sorted({place for line in lines for place, cell in enumerate(line.cells) if cell})
    return [
        replace(line, cells=tuple([line.cells[place] if place < len(line.cells) else "" for place in used]))
        for line in lines
        if any(line.cells) or line is lines[0]
    ]


def _stacked(lines: Sequence[Line]) -> Iterator[list[Line]]:
    """Split tables that stand one above another.

    A new header that begins with a die begins one, with any title above it.
    """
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


def _body_start(lines: Sequence[Line], headed: bool) -> tuple[int, bool]:
    """The place of the first row, and whether that is sure."""
    if (start := _shown_start(lines, headed)) is not None:
        return start, True
    width = len(lines[0].cells)
    first = next((place for place, line in enumerate(lines[:_MOST_LINES_ABOVE]) if 2 * len(line.filled) > width), 0)
    cells, below = lines[first].cells, [line.cells for line in lines[first + 1 :]]
    if any(re.fullmatch("[0-9.,]+ ?[%x×]?", cell) for cell in cells):
        return first, True
    found = is_header(cells, below)
    return first + (found is not False), found is not None


def _shown_start(lines: Sequence[Line], headed: bool) -> int | None:
    """The place of the first row if ranges, weights or Markdown's own header show it, or else None."""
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
            if is_ranged(line.cells[0]) or (seen_header and not line.is_note and re.search(r"\d", line.cells[0])):
                return next((at + 1 for at in reversed(range(place)) if not lines[at].is_note), place)
            seen_header = seen_header or wide
    if headed:
        return 2 if lines[0].is_note and lines[0].filled and len(lines) > 2 and all(lines[1].cells) else 1
    return None
