"""CSV, with whichever separator a spreadsheet chose."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from meneuse.rules.names import fold
from meneuse.rules.random_tables.columns import is_die
from meneuse.rules.random_tables.formats.cells import Line
from meneuse.rules.random_tables.formats.grid import from_grid
from meneuse.rules.random_tables.formats.headers import is_header, is_surely_header
from meneuse.rules.random_tables.formats.items import Item
from meneuse.rules.random_tables.formats.lists import from_items, gives_odds
from meneuse.rules.random_tables.formats.weights import adds_up, share_of
from meneuse.rules.random_tables.spans import is_ranged
from meneuse.rules.random_tables.table import RandomTable
from meneuse.rules.random_tables.titles import Titles, caption_in
from meneuse.tables import DataError

_SEPARATORS = "\t;,|"
_SAMPLE = 200
_STRIPS = re.compile(r"[0-9][-–0-9.]*+ [^\W\d][^\t]*+\t++[0-9][-–0-9.]*+ [A-ZÀ-Ý]")


def from_csv(text: str, stem: str) -> Iterator[RandomTable]:
    declared = re.match(r'(?i)"?sep=(.)"?[^\n]*', text)
    text = text[declared.end() :] if declared else text
    separator = declared[1] if declared else max(_SEPARATORS, key=lambda one: _fit(text, one))
    separator = "\t" if separator == "," and _has_decimal_commas(text) else separator
    lines = [line for line in _lines(text, separator) if any(line.cells)]
    is_cut = 2 * sum(len(line.cells) > 1 for line in lines) > len(lines) or _fit(text, separator)[0] > 1
    if is_cut and any(len(line.filled) > 1 for line in lines):
        yield from from_grid(_with_strays_joined(_unwrapped(lines), separator), Titles(), headed=False)
    elif lines:
        yield _lone_column([Item(f"{separator} ".join(line.filled), line.number) for line in lines], stem)


def _has_decimal_commas(text: str) -> bool:
    """Whether its only commas are those of percentages that add up, as in `12,5 % rain`."""
    shares = [share for line in text.split("\n", _SAMPLE)[:_SAMPLE] if (share := share_of(line.strip()))]
    return adds_up([share for share, _rest in shares]) and text.count(",") == len(re.findall(r"\d,\d{1,6} ?%", text))


def has_cells(text: str) -> bool:
    """Whether a text file is a spreadsheet's, and no list."""
    lines = [line.strip(" ") for line in text.split("\n", _SAMPLE)[:_SAMPLE] if line.strip()]
    tabbed = sum(bool(re.search(r"[^\s•*-]\t+\S", line) and not _STRIPS.match(line)) for line in lines)
    ranged = sum(is_ranged(re.split("[;|]|,(?![ 0-9])", line)[0].strip('" ')) and not is_ranged(line) for line in lines)
    header = re.split("[;,]", lines[0]) if lines else []
    is_headed = len(header) > 1 and is_header(header, []) and all(re.search("[;,]", line) for line in lines)
    return 2 * max(tabbed, ranged) > len(lines) or bool(is_headed and not lines[0].endswith(":"))


def _lines(text: str, separator: str) -> Iterator[Line]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            # A quote that is never closed would swallow the rows below it.
            if any(_has_rows(cell, separator) for cell in cells):
                raise DataError("open-quote", line=start)
            yield Line(tuple([" ".join(cell.split()) for cell in cells]), start)
            start = reader.line_num + 1
    except csv.Error:
        raise DataError("open-quote", line=start) from None


def _has_rows(cell: str, separator: str) -> bool:
    later = (line.partition(separator) for line in cell.split("\n")[1:])
    return "\n" in cell and any(found and is_ranged(first) for first, found, _rest in later)


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many lines a separator cuts into a range and more, and how many into the same number of cells."""
    try:
        rows = list(islice(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), _SAMPLE))
    except csv.Error:
        return 0, 0
    firsts = [next((cell.strip() for cell in row if cell.strip()), "") for row in rows if len(row) > 1]
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return sum(is_ranged(first) or is_die(first) for first in firsts), max(widths.values(), default=0)


def _unwrapped(lines: Sequence[Line]) -> list[Line]:
    """Under a range, a line with no separator that starts with a small letter is the rest of its row."""
    rows: list[tuple[Line, list[str]]] = []
    for line in lines:
        is_rest = len(line.cells) == 1 and line.cells[0][0].islower()
        if is_rest and rows and len(rows[-1][0].cells) > 1 and is_ranged(rows[-1][0].cells[0]):
            rows[-1][1].append(line.cells[0])
        else:
            rows.append((line, [line.cells[-1]]))
    return [replace(line, cells=(*line.cells[:-1], " ".join(last))) for line, last in rows]


def _with_strays_joined(lines: Sequence[Line], separator: str) -> Sequence[Line]:
    """Under a header of two cells, a separator that was typed in a text without quotes is part of it."""
    wide = [line for line in lines if len(line.filled) > 1]
    first_row = next((place for place, line in enumerate(wide) if is_ranged(line.cells[0])), 0)
    if (
        not wide
        or len(wide[max(first_row - 1, 0)].cells) != 2
        or any(is_die(line.cells[0]) for line in wide[first_row + 1 :])
    ):
        return lines
    return [replace(line, cells=(line.cells[0], f"{separator} ".join(filter(None, line.cells[1:])))) for line in lines]


def _lone_column(items: list[Item], stem: str) -> RandomTable:
    """Make a table of a file with one column, and warn if its first line could be either a header or a row."""
    first, warning = items[0], None
    sure = [place + 1 for place, item in enumerate(items[:-1][:4]) if is_surely_header(item.text, stem)]
    sure = [place for place in sure if place == sure[0] or items[place - 1].text != items[sure[0] - 1].text]
    above = max(sure, default=0) or (len(items) > 1 and (bool(caption_in(first.text)) or first.text.endswith(":")))
    if (
        not above
        and not gives_odds(items)
        and (found := is_header([first.text], [[item.text] for item in items[1:]])) is not False
    ):
        above = bool(found) and len(items) > 1
        warning = first.fault("taken-as-header" if above else "taken-as-row")
    elif above > 1 and items[above - 1].line == above and not is_surely_header(first.text, stem):
        warning = items[above - 1].fault("taken-as-header")
    rows = [item for item in items[above:] if not above or fold(item.text) != fold(items[above - 1].text)]
    table = from_items(rows or items[above:], Titles().with_title(first.text if above else "", names_it=False))
    return replace(table, warning=table.warning or warning)
