"""A table that a note has in HTML."""

import re

from meneuse.rules.random_tables.formats.cells import Line
from meneuse.rules.random_tables.formats.markup import from_html, unmarked


def from_html_table(source: str, number: int) -> tuple[str, list[Line]]:
    """Its caption and its lines. The source begins at that line of the file."""
    head, *rows = re.split(r"(?i)<tr\b", source)
    number += head.count("\n")
    lines = []
    for row in rows:
        cells = []
        for cell in re.split(r"(?i)<t[dh]\b", row)[1:]:
            attributes, _, inside = cell.partition(">")
            span = re.search(r"""(?i)colspan=["']?([1-9][0-9]?)""", attributes)
            cells += [unmarked(from_html(inside)), *[""] * (int(span[1]) - 1 if span else 0)]
        lines.append(Line(tuple(cells), number))
        number += row.count("\n")
    return from_html(head), lines


def has_merged_rows(source: str) -> bool:
    return re.search(r"""(?i)rowspan=["']?(?:[2-9]|1[0-9])""", source) is not None
