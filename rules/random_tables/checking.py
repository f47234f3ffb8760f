"""What is wrong with some tables, or may surprise whoever draws from them."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Literal

from msgspec import Struct

from meneuse.rules.errors import RuleError
from meneuse.rules.names import fold
from meneuse.rules.random_tables.drawing import roller_target
from meneuse.rules.random_tables.library import Library
from meneuse.rules.random_tables.reading import stem_of
from meneuse.rules.random_tables.row_text import Link, Roller, pieces_of
from meneuse.rules.random_tables.table import Column, RandomTable, Span
from meneuse.tables import DataError

FindingKind = Literal["gap", "overlap", "broken-link", "unreadable", "doubt"]


class Finding(Struct, frozen=True):
    """A gap or an overlap has its `totals`, a broken link its `link`, and others the `error` that a draw meets."""

    kind: FindingKind
    table: RandomTable
    column: str = ""
    totals: tuple[Span, ...] = ()
    link: str = ""
    error: DataError | RuleError | None = None


def check(library: Library, tables: Iterable[RandomTable] | None = None) -> Iterator[Finding]:
    """Check the tables of a library, or only the `tables` given."""
    notes = {fold(stem_of(file)) for file in library.index}
    for table in library if tables is None else tables:
        if table.fault:
            yield Finding("unreadable", table, error=table.fault.within(table.file))
        if doubt := table.doubt or table.warning:
            yield Finding("doubt", table, error=doubt.within(table.file))
        for column in table.columns:
            try:
                yield from _of_column(table, column)
            except (DataError, RuleError) as error:
                yield Finding("unreadable", table, column.name, error=error)
        yield from _of_links(table, library, notes)


def _of_column(table: RandomTable, column: Column) -> Iterator[Finding]:
    if column.fault:
        raise column.fault.within(table.file)
    if not column.can_land(0):
        raise RuleError("no-row", table=table.name, die=str(column.die))
    name = column.name if len(table.columns) > 1 else ""
    runs = [(gap, list(run)) for gap, run in groupby(column.totals, lambda total: not column.rows_at(total))]
    if gaps := tuple((run[0], run[-1]) for gap, run in runs if gap):
        yield Finding("gap", table, name, gaps)
    starts, rows = column.stretches
    if shared := tuple((starts[at], starts[at + 1] - 1) for at, found in enumerate(rows) if len(found) > 1):
        yield Finding("overlap", table, name, shared)


def _of_links(table: RandomTable, library: Library, notes: set[str]) -> Iterator[Finding]:
    """Find the broken links. A link to a note that exists, or to a heading of its own note, is not broken."""
    pieces = ((piece, row) for row in table.rows for cell in row.cells for piece in pieces_of(cell, is_value=False))
    for link, row in {piece: row for piece, row in pieces if isinstance(piece, Link | Roller)}.items():
        note = re.split(r"[#^]", link.target)[0].rpartition("/")[2]
        try:
            if isinstance(link, Roller):
                roller_target(link, row, table, library).roller_columns(link.column)
            elif found := library.anchored(row.points_to, table.file) or library.linked(link.target, table.file):
                found.linked_column(link.text)
            elif note and fold(note) not in notes:
                yield Finding("broken-link", table, link=link.target)
        except (DataError, RuleError) as error:
            yield Finding("broken-link", table, link=link.target, error=error)
