"""A grid of cells, from Markdown or a spreadsheet, into tables."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from meneuse.rules.names import fold
from meneuse.rules.random_tables.columns import by_ranges, by_weights, die_in, is_die
from meneuse.rules.random_tables.formats.cells import (
    Block,
    Line,
    cells_at,
    cover_a_die,
    die_places,
    holds_ranges,
    run_on,
)
from meneuse.rules.random_tables.formats.headings import heads_ratings
from meneuse.rules.random_tables.formats.layout import blocks_of
from meneuse.rules.random_tables.formats.weights import are_weights, in_faces, weighed, weight_of
from meneuse.rules.random_tables.spans import follows, spans_of
from meneuse.rules.random_tables.table import OPEN, Column, RandomTable, Row
from meneuse.rules.random_tables.titles import Titles
from meneuse.tables import DataError

_MOST_COLUMNS = 200
_ROLLS = ("roll", "jet", "range", "plage", "die", "dice", "de", "des")


def from_grid(lines: Sequence[Line], titles: Titles, *, headed: bool) -> Iterator[RandomTable]:
    if wide := next((line for line in lines if any(line.cells[_MOST_COLUMNS:])), None):
        yield titles.unread("too-many-columns", wide.number, limit=_MOST_COLUMNS)
        return
    blocks = list(blocks_of(lines, headed))
    for place, block in enumerate(blocks):
        own = replace(titles, caption="") if place and block.title else titles
        yield from _tables(block, own.with_title(block.title, names_it=headed or len(blocks) > 1))


def _tables(block: Block, titles: Titles) -> Iterator[RandomTable]:
    headers, body = block.headers, block.body
    lines = [line for line in body if not line.loose and fold(line.filled[0]) != "total"]
    weights = _weight_place(headers, lines)
    ranges = die_places(headers, body) or _leading_ranges(block, len(headers) - 1 if weights is None else weights)
    if not ranges and weights is None:
        ranges = _later_ranges(block)
    if not ranges:
        yield from [_unranged(block, lines, weights, titles)] if lines else []
        return
    if ranges == [0] and not die_in(str(titles)) and (twice := _repeated_number(block)):
        yield titles.unread("range-or-rating", twice.number, found=twice.cells[0])
        return
    parts = list(_parts(block, ranges))
    for label, rows in parts:
        columns = tuple(_ranged_columns(headers, rows, ranges, str(titles), is_part=len(parts) > 1))
        table = RandomTable("", rows[0].line, _distinct(headers, columns[0].texts[0]), tuple(rows), columns)
        yield titles.on(table, label if len(parts) > 1 else "")


def _leading_ranges(block: Block, most: int) -> list[int]:
    """Under `Roll`, numbers that cannot be read as ranges are a fault, and no text."""
    body, header = block.body, block.headers[0]
    is_rolled = is_die(header) or fold(header) in _ROLLS
    numbered = is_rolled and any(line.cells[0][:1].isdigit() and not die_in(line.cells[0]) for line in body)

    def holds(place: int) -> bool:
        if heads_ratings(block.headers[place]):
            return False
        if not place:
            is_score = len(body) == 1 and body[0].cells[0].isdigit()  # as in a stat block
            return numbered or (holds_ranges(body, 0) and not is_score)
        cells = cells_at(body, place)
        has_amounts = any(die_in(cell) for cell in cells if cell != block.headers[place])
        return holds_ranges(body, place) and not has_amounts and (run_on(cells) or len(cells) == 1 < len(body))

    return list(takewhile(holds, range(most)))


def _repeated_number(block: Block) -> Line | None:
    """Where no die heads them, lone numbers that come twice may as well be ratings, prices or weights."""
    if die_in(block.headers[0]) or fold(block.headers[0]) in _ROLLS:
        return None
    seen: set[str] = set()
    if any(first < last for cell in cells_at(block.body, 0) for first, last in spans_of(cell) or ()):
        return None
    for line in block.body:
        if line.is_note or line.cells == block.headers:
            seen.clear()
        elif line.cells[0] in seen:
            return line
        elif spans_of(line.cells[0]):
            seen.add(line.cells[0])
    return None


def _later_ranges(block: Block) -> list[int]:
    """As in `Encounter | Day | Night`."""
    return [
        place
        for place, header in enumerate(block.headers)
        if place
        and not heads_ratings(header)
        and (cover_a_die(cells := cells_at(block.body, place)) or (fold(header) in ("roll", "jet") and run_on(cells)))
    ]


def _weight_place(headers: Sequence[str], lines: Sequence[Line]) -> int | None:
    places = range(len(headers)) if len(headers) > 1 else ()
    return next((at for at in places if are_weights(headers[at], [line.cells[at] for line in lines], at)), None)


def _ratings_last(headers: Sequence[str], places: Sequence[int]) -> tuple[int, ...]:
    """The first text of a row is its value."""
    return tuple(sorted(places, key=lambda place: heads_ratings(headers[place])))


def _unranged(block: Block, lines: Sequence[Line], weights: int | None, titles: Titles) -> RandomTable:
    headers = block.headers
    places = _ratings_last(headers, [place for place in range(len(headers)) if place != weights])
    # A die may head a column that was left empty.
    texts = tuple(place for place in places if any(line.cells[place] for line in lines)) or places
    rows, shares = [], []
    for line in lines:
        times, text = weighed(line.cells[0]) if weights is None else (1, line.cells[0])
        if (share := weight_of("" if weights is None else line.cells[weights])) is None:
            return titles.unread("not-a-weight", line.number, found=line.cells[weights or 0][:60])
        rows.append(Row((text, *line.cells[1:]), line.number))
        shares.append(times * share)
    columns = (by_weights(in_faces(shares), texts, rows[0].line),)
    table = RandomTable("", rows[0].line, _distinct(headers, texts[0]), tuple(rows), columns, incidental=True)
    if first := block.unsure:
        table = replace(table, doubt=DataError("header-or-row", line=first.number, found=", ".join(first.filled)[:60]))
    return titles.on(table)


def _parts(block: Block, ranges: Sequence[int]) -> Iterator[tuple[str, list[Row]]]:
    """Where the ranges start again after a note, a repeated header or a new label, another table begins."""
    rows: list[Row] = []
    under: list[list[str]] = []
    label, marker, lowest, highest = "", None, OPEN, -OPEN

    def part() -> tuple[str, list[Row]]:
        return label, [replace(row, under=tuple(lines)) for row, lines in zip(rows, under, strict=True)]

    for line in block.body:
        if rows and line.is_note and not line.loose and follows(rows[-1].cells[0], line.cells[0].partition(" ")[0]):
            # The bar between a range and its text was forgotten.
            line = replace(line, cells=(*line.cells[0].partition(" ")[::2], *line.cells[2:]))
        cells = [line.cells[place] for place in ranges]
        if line.is_note or (len(line.filled) == 1 and spans_of(line.filled[0]) is None and any(cells)):
            marker = line.filled[0]
        elif line.cells == block.headers or is_die(cells[0]):
            marker = marker or ""
        elif not any(cells):
            for lines in under[-1:]:
                lines.append(" ".join(line.filled))
        else:
            if ranges[0] and line.cells[0] not in ("", label):
                marker = line.cells[0]
            first, last = (spans_of(cells[0]) or [(OPEN, -OPEN)])[0]
            if marker is not None and first <= lowest < highest and len(rows) > 1 and first != OPEN and last >= lowest:
                yield part()
                rows, under, lowest, highest = [], [], OPEN, -OPEN
            label = label if rows else marker or ""
            marker, lowest, highest = None, min(lowest, first), max(highest, last)
            rows.append(Row(line.cells, line.number))
            under.append([])
    if rows:
        yield part()


def _ranged_columns(
    headers: Sequence[str], rows: Sequence[Row], ranges: Sequence[int], title: str, *, is_part: bool
) -> Iterator[Column]:
    """They share the texts, unless they stand apart. Then each gives those that follow it, and has their name."""
    others = tuple(place for place in range(len(headers)) if place not in ranges)
    apart = any(ranges[0] < place < ranges[-1] for place in others)
    given = []
    for place in ranges:
        after = next((other for other in others if other > place), len(headers))
        own = tuple(takewhile(others.__contains__, range(after, len(headers))))
        texts = (own if apart or is_part else others) or others or (place,)
        given.append(_ratings_last(headers, texts))
    names = [headers[texts[0]] for texts in given]
    if not apart or len(set(names)) < len(names):
        names = [headers[place] for place in ranges]
    for name, place, texts in zip(_distinct(names, -1), ranges, given, strict=True):
        yield by_ranges(name, rows, place, texts, die_in(headers[place]), title)


def _distinct(headers: Sequence[str], value: int) -> tuple[str, ...]:
    """They are the keys of a row in JSON."""
    names: list[str] = []
    for place, header in enumerate(headers):
        name = header or ("text" if place == value else f"column {place + 1}")
        names.append(f"{name} {place + 1}" if name in names else name)
    return tuple(names)
