"""Tables that are printed in another shape than one range and its row on each line."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from meneuse.rules.names import fold
from meneuse.rules.random_tables.columns import die_in, is_die
from meneuse.rules.random_tables.formats.cells import (
    Block,
    Line,
    cells_at,
    cover_a_die,
    die_places,
    holds_ranges,
    run_on,
)
from meneuse.rules.random_tables.formats.items import Item
from meneuse.rules.random_tables.formats.ranged_lists import trailing_rows
from meneuse.rules.random_tables.spans import follows, is_ranged, spans_of

_BOUNDS = {("from", "to"), ("min", "max"), ("low", "high"), ("de", "a"), ("start", "end"), ("debut", "fin")}


def upright(lines: Sequence[Line]) -> list[Line] | None:
    """If a table's ranges run across and not down, turn its columns into lines, below any title.

    Otherwise give None.
    """
    start = next((place for place, line in enumerate(lines) if len(line.filled) > 1), len(lines))
    grid = [line for line in lines[start:] if not line.is_note]
    if len(grid) < 2 or holds_ranges(grid[1:], 0):
        return None
    first, across = grid[0].cells, sum(cover_a_die(_across(line)) for line in grid)
    is_numbered = (is_die(first[0]) or first[0] == "1") and all(map(is_ranged, first[1:])) and run_on(_across(grid[0]))
    if not (is_numbered or cover_a_die(_across(grid[0])) or 2 * across >= len(grid) > 2):
        return None
    turned = zip(*(line.cells for line in grid), strict=True)
    return [*lines[:start], *(Line(cells, grid[0].number) for cells in turned)]


def _across(line: Line) -> list[str]:
    return [cell for cell in line.cells[not is_ranged(line.cells[0]) :] if spans_of(cell) != ()]


def with_bounds_joined(block: Block) -> Block:
    """Join two columns such as `From` and `To` into one column of ranges."""
    if len(block.headers) < 3:
        return block
    rows = [line.cells for line in block.body if not line.is_note]
    are_bounds = (
        all(row[0].isdecimal() and row[1].isdecimal() for row in rows)
        and any(row[0] != row[1] for row in rows)
        and run_on([f"{row[0]}-{row[1]}" for row in rows])
    )
    if not are_bounds and (fold(block.headers[0]), fold(block.headers[1])) not in _BOUNDS:
        return block

    def joined(cells: tuple[str, ...]) -> tuple[str, ...]:
        return "-".join(filter(None, cells[:2])), *cells[2:]

    return Block(block.title, joined(block.headers), [replace(line, cells=joined(line.cells)) for line in block.body])


def with_ranges_apart(block: Block) -> Block:
    """Ranges that follow the text in the first column, as in `Sun (1-3)`, get a column of their own."""
    lines = [line for line in block.body if line.cells != block.headers and not line.loose]
    if not lines or holds_ranges(lines, 0) or die_places(block.headers, lines):
        return block
    rows = trailing_rows([Item(line.cells[0], line.number) for line in lines], die_in(block.headers[0]))
    body = [replace(line, cells=(*row.cells, *line.cells[1:])) for row, line in zip(rows, lines, strict=False)]
    return replace(block, headers=(die_in(block.headers[0]) or "range", *block.headers), body=body) if rows else block


def unfolded(block: Block) -> Block:
    """Stack the strips of a table that was printed side by side, under equal headers or with ranges that go on."""
    headers, width = block.headers, len(block.headers)
    for size in (size for size in range(1, width) if width % size == 0):
        if (any(headers) and headers[:size] * (width // size) == headers) or (size > 1 and _go_on(block, size)):
            starts = range(0, width, size)
            strips = (replace(line, cells=line.cells[at : at + size]) for at in starts for line in block.body)
            return Block(block.title, headers[:size], [line for line in strips if line.filled])
    return block


def _go_on(block: Block, size: int) -> bool:
    strips = [cells_at(block.body, start) for start in range(0, len(block.headers), size)]
    is_headed_alike = all(header in ("", block.headers[0]) for header in block.headers[size::size])
    return is_headed_alike and all(
        left and right and (follows(left[-1], right[0]) or all(map(follows, left, right)))
        for left, right in pairwise(strips)
    )
