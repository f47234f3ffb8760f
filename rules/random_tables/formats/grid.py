"""A grid of cells, from Markdown or a spreadsheet, into tables."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from msgspec.structs import replace

from meneuse.rules.names import fold
from meneuse.rules.random_tables.columns import by_ranges, by_weights, die_in, header_die, is_die
from meneuse.rules.random_tables.formats.cells import (
    Block,
    Line,
    cells_at,
    cover_a_die,
    die_places,
    holds_ranges,
    run_on,
)
from meneuse.rules.random_tables.formats.headers import heads_ratings
from meneuse.rules.random_tables.formats.items import Item
from meneuse.rules.random_tables.formats.layout import blocks_of
from meneuse.rules.random_tables.formats.reshaping import with_ranges_apart
from meneuse.rules.random_tables.formats.weights import (
    are_percentages,
    are_weights,
    heads_odds,
    heads_weights,
    in_faces,
    looks_like_odds,
    may_be_mass,
    off_total,
    weighed,
    weight_of,
)
from meneuse.rules.random_tables.row_text import unrolled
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
        own = own.with_title(block.title, names_it=headed or len(blocks) > 1)
        try:
            yield from _tables(with_ranges_apart(block), own)
        except DataError as fault:
            yield own.unread(fault.code, **fault.details)


def _tables(block: Block, titles: Titles) -> Iterator[RandomTable]:
    headers, body = block.headers, block.body
    lines = [line for line in body if not line.loose and fold(line.filled[0]) != "total"]
    lines = [line for line in lines if not _repeats_top(line, block)]
    weights = _weight_places(headers, lines)
    ranges = die_places(headers, body) or _leading_ranges(block, weights[0] if weights else len(headers) - 1)
    if not ranges and not weights:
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


def _repeats_top(line: Line, block: Block) -> bool:
    """Each page of a printed table has its header again, and may have its title."""
    pairs = zip(line.cells, block.headers, strict=True)
    same = [cell.rstrip(" :").casefold() == header.rstrip(" :").casefold() for cell, header in pairs if cell or header]
    is_header = same[0] and 2 * sum(same) > len(same)
    return is_header or (line.is_note and line.cells[0] == block.title)


def _leading_ranges(block: Block, most: int) -> list[int]:
    """The places of the first columns that hold ranges, `most` at most.

    Under `Roll`, numbers that cannot be read as ranges count too, so that they are refused and not taken for text.
    """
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
    """The first line whose lone number came before. With no die above them, such numbers may be ratings or prices."""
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
    """The places of the columns of ranges that come after the text, as in `Encounter | Day | Night`."""
    return [
        place
        for place, header in enumerate(block.headers)
        if place
        and not heads_ratings(header)
        and (cover_a_die(cells := cells_at(block.body, place)) or (fold(header) in ("roll", "jet") and run_on(cells)))
    ]


def _weight_places(headers: Sequence[str], lines: Sequence[Line]) -> list[int]:
    """The places of the columns of weights.

    Several are a choice, as between summer and winter, unless a header says which one gives the odds.
    """
    places = range(len(headers)) if len(headers) > 1 else ()
    found = [at for at in places if are_weights(headers[at], [line.cells[at] for line in lines], at)]
    named = [at for at in found if heads_odds(headers[at]) or heads_weights(headers[at]) or not headers[at]]
    return sorted(named, key=lambda at: not heads_odds(headers[at]))[:1] or found[: len(headers) - 1]


def _ratings_last(headers: Sequence[str], places: Sequence[int]) -> tuple[int, ...]:
    """Put the columns of ratings and odds last, since the first text of a row is its value."""
    return tuple(sorted(places, key=lambda place: heads_ratings(headers[place]) or heads_odds(headers[place])))


def _unranged(block: Block, lines: Sequence[Line], weights: Sequence[int], titles: Titles) -> RandomTable:
    headers, top = block.headers, lines[0].number
    places = _ratings_last(headers, [place for place in range(len(headers)) if place not in weights])
    # A die may head a column that was left empty.
    texts = tuple(place for place in places if any(line.cells[place] for line in lines)) or places
    names = _distinct(headers, texts[0])
    rows = tuple(Row(line.cells, line.number) for line in lines)
    table = RandomTable("", top, names, rows, incidental=True)
    die = die_in(headers[0]) or die_in(str(titles))
    table = _by_columns(table, weights, texts) if weights else _by_values(table, texts, die)
    if first := block.unsure:
        table = replace(table, doubt=DataError("header-or-row", line=first.number, found=", ".join(first.filled)[:60]))
    return titles.on(table)


def _by_columns(table: RandomTable, weights: Sequence[int], texts: tuple[int, ...]) -> RandomTable:
    """Give the table a column for each one of weights.

    An empty cell weighs 1, except among percentages, and a dash 0.
    """
    for place in weights:
        header, cells = table.headers[place], [row.cells[place] for row in table.rows]
        in_percent = are_percentages(cells)
        are_shares = in_percent or heads_odds(header)
        shares = []
        for row, cell in zip(table.rows, cells, strict=True):
            if (share := weight_of("0" if cell in ("-", "–", "—") else cell or "1" * (not are_shares))) is None:
                raise Item(cell or row.cells[texts[0]], row.line).fault("not-a-weight" if cell else "no-percentage")
            shares.append(share)
        column = replace(by_weights(in_faces(shares), texts, table.line), name=header if weights[1:] else "")
        table = replace(table, columns=(*table.columns, column))
        if are_shares:
            percentages = shares if in_percent or sum(shares) > 2 else [100 * one for one in shares]
            table = replace(table, warning=table.warning or off_total(percentages, table.line))
        elif may_be_mass(header, table.headers, table.rows[0].cells):
            table = replace(table, doubt=DataError("odds-or-mass", found=header))
    return table


def _by_values(table: RandomTable, texts: tuple[int, ...], die: str) -> RandomTable:
    """Weigh the rows by their values, such as `3x sun`.

    With no such weights, a column that looks like odds gets a warning.
    """
    at = texts[0]
    found = weighed([Item(row.cells[at], row.line) for row in table.rows])
    rows = tuple(
        Row((*row.cells[:at], text, *row.cells[at + 1 :]), row.line)
        for row, text in zip(table.rows, found.texts, strict=True)
    )
    columns = zip(table.headers, zip(*(row.cells for row in rows), strict=True), strict=True)
    unread = (DataError("not-odds", found=header) for header, cells in columns if looks_like_odds(header, cells))
    warning = found.warning or (next(unread, None) if rows == table.rows and len(rows) > 1 and texts[1:] else None)
    return replace(
        table, rows=rows, columns=(found.column(die, texts, table.line),), doubt=found.doubt, warning=warning
    )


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
        elif _repeats_top(line, block) or is_die(cells[0]):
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
    """A column for each one of ranges.

    They share the texts, unless texts stand between them. Then each gives the texts that follow it, and has their name.
    """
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
        yield by_ranges(name, rows, place, texts, header_die(headers[place]), title)


def _distinct(headers: Sequence[str], value: int) -> tuple[str, ...]:
    """A different name for each header, since they are the keys of a row in JSON."""
    names: list[str] = []
    for place, header in enumerate(headers):
        name = unrolled(header) or ("text" if place == value else f"column {place + 1}")
        names.append(f"{name} {place + 1}" if name in names else name)
    return tuple(names)
