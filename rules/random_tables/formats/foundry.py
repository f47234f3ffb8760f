"""A roll table as Foundry VTT exports it. Up to version 12 a result has a `text`, and then a name and a description."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from meneuse.rules.errors import RuleError
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.random_tables.columns import Spans, by_spans, by_weights, faulty
from meneuse.rules.random_tables.formats.markup import from_html
from meneuse.rules.random_tables.table import Column, RandomTable, Row
from meneuse.rules.random_tables.titles import Titles
from meneuse.tables import DataError

_DOCUMENT = re.compile(r"[@&][A-Za-z]{1,30}\[([^][]{0,300})\](?:\{([^{}]{0,300})\})?")
_COMMAND = re.compile(r"\[\[/([a-z]{1,20}) ?((?:[^][]|\[[^][]{0,50}\]){0,200})\]\](?:\{([^{}]{0,300})\})?")
_ROLLS = ("r", "roll", "gmr", "gmroll", "br", "broll", "blindroll", "pr", "publicroll", "sr", "selfroll")


class _Result(Struct, rename="camel"):
    text: str | int | None = None
    name: str | None = None
    description: str | None = None
    bounds: list[int | None] | None = field(default=None, name="range")
    weight: int | None = None
    collection: str | None = None
    document_collection: str | None = None
    document_uuid: str | None = None
    drawn: bool | None = None


class _Table(Struct):
    results: list[_Result]
    name: str | None = None  # so that one of another type is refused
    formula: str | int | None = None
    replacement: bool | None = None


def from_foundry(text: str) -> Iterator[RandomTable]:
    """A file may hold a list of them. A result's `line` is its place."""
    try:
        data: Any = msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        byte = re.search(r"byte ([0-9]+)", str(error))
        raise DataError("bad-json", line=text.encode()[: int(byte[1]) if byte else None].count(b"\n") + 1) from None
    found = [one for one in (data if isinstance(data, list) else [data]) if isinstance(one, dict) and "results" in one]
    if not found:
        raise DataError("not-foundry")
    if sum(len(one["results"]) for one in found if isinstance(one["results"], list)) > MAX_NUMBER:
        raise DataError("too-many-rows", limit=MAX_NUMBER)
    for one in found:
        titles = Titles(" ".join(str(one.get("name") or "").split()))
        try:
            table = msgspec.convert(one, _Table, strict=False)
        except msgspec.ValidationError as error:
            yield titles.unread("bad-result", 1, found=str(error).rpartition("$.")[2].rstrip("`"))
        else:
            yield titles.on(_table(table)) if table.results else titles.unread("no-rows", 1)


def _table(table: _Table) -> RandomTable:
    cells = [_cells(result) for result in table.results]
    width = 3 if any(row[2] for row in cells) else 2
    rows = tuple(Row(row[:width], place) for place, row in enumerate(cells, 1))
    column = _column(table, tuple(range(1, width)))
    if (deck := table.replacement is False) and not column.fault:
        spans = tuple(() if one.drawn else own for one, own in zip(table.results, column.spans, strict=True))
        column = replace(column, spans=spans, fault=None if any(spans) else DataError("all-drawn"))
    return RandomTable("", 1, ("range", "text", "description")[:width], rows, (column,), deck=deck)


def _bounds(result: _Result) -> list[int]:
    return sorted({bound for bound in result.bounds or () if bound is not None})


def _cells(result: _Result) -> tuple[str, str, str]:
    name = _text(result.name or ("" if result.text is None else str(result.text)))
    description = _text(result.description or "")
    target = result.collection or result.document_collection or result.document_uuid or ""
    if name and "RollTable" in target.split("."):
        name = f"[[{name}]]"
    return (
        "-".join(map(str, _bounds(result))),
        name or description,
        description if name not in ("", description) else "",
    )


def _column(table: _Table, texts: tuple[int, ...]) -> Column:
    ends, formula = [_bounds(result) for result in table.results], str(table.formula or "").strip()
    if not any(ends):
        return by_weights([max(0, 1 if one.weight is None else one.weight) for one in table.results], texts, 1)
    try:
        spans: Spans = [((bounds[0], bounds[-1]),) if bounds else () for bounds in ends]
        return by_spans("", spans, texts, re.sub("^/r(?:oll)? ", "", formula))
    except RuleError:
        return faulty(
            "", texts, DataError("bad-formula", found=formula[:60] or f"1d{max(map(max, filter(None, ends)))}")
        )


def _text(markup: str) -> str:
    def command(found: re.Match[str]) -> str:
        return f"[[{found[2].partition('#')[0].strip()}]]" if found[1] in _ROLLS else found[3] or found[2]

    return _COMMAND.sub(command, _DOCUMENT.sub(lambda found: found[2] or found[1], from_html(markup)))
