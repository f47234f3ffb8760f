"""The roll tables of Foundry VTT. Up to version 12 a result has a `text`, and then a name and a description."""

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
from meneuse.rules.random_tables.row_text import dice_of, with_dice_bracketed
from meneuse.rules.random_tables.table import Column, RandomTable, Row
from meneuse.rules.random_tables.titles import Titles
from meneuse.tables import DataError


class _Result(Struct, rename="camel"):
    """What it points to is in `collection` and `result_id`, renamed in version 10, and from 13 in `document_uuid`."""

    type: str | int | None = None
    text: str | int | None = None
    name: str | None = None
    description: str | None = None
    bounds: list[int | None] | None = field(default=None, name="range")
    weight: int | None = None
    collection: str | None = None
    result_id: str | None = None
    document_collection: str | None = None
    document_id: str | None = None
    document_uuid: str | None = None
    drawn: bool | None = None


class _Table(Struct):
    results: list[_Result]
    name: str | None = None  # so that one of another type is refused
    formula: str | int | None = None
    replacement: bool | None = None


def from_foundry(text: str) -> Iterator[RandomTable]:
    """Read the tables of a file, which may hold a list of them, alone or under a key as in an adventure.

    The `line` of a row is its place among the results.
    """
    documents = _documents(text)
    documents += [one for outer in documents for value in outer.values() for one in _objects_in(value)]
    if not (found := [one for one in documents if "results" in one]):
        raise DataError("not-foundry")
    if sum(len(one["results"]) for one in found if isinstance(one["results"], list)) > MAX_NUMBER:
        raise DataError("too-many-rows", limit=MAX_NUMBER)
    for one in found:
        titles = Titles(" ".join(str(one.get("name") or "").split()), anchor=_id_of(one))
        try:
            table = msgspec.convert(one, _Table, strict=False)
        except msgspec.ValidationError as error:
            yield titles.unread("bad-result", 1, found=str(error).rpartition("$.")[2].rstrip("`"))
        else:
            yield titles.on(_table(table)) if table.results else titles.unread("no-rows", 1)


def _documents(text: str) -> list[dict[str, Any]]:
    """The objects of a file. A pack has one on each line, and a later line replaces or deletes the one with its id."""
    if text.strip() and not re.match(r"\s*+\{[^\n]*+(?<=[}\s])\n\s*+\{", text):
        data = _decoded(text, 1)
        return [data] if isinstance(data, dict) else _objects_in(data)
    latest = {}
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip() and isinstance(one := _decoded(line, number), dict):
            latest[str(one.get("_id") or number)] = one
    return [one for one in latest.values() if not one.get("$$deleted")]


def _decoded(text: str, line: int) -> Any:
    try:
        return msgspec.json.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        byte = re.search(r"byte ([0-9]+)", str(error))
        raise DataError("bad-json", line=line + text.encode()[: int(byte[1]) if byte else None].count(b"\n")) from None


def _objects_in(value: Any) -> list[dict[str, Any]]:
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def _id_of(table: dict[str, Any]) -> str:
    """An export loses its id, and may keep that of the table which it came from."""
    for keys in (["_id"], ["_stats", "compendiumSource"], ["flags", "core", "sourceId"]):
        value: Any = table
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        if value:
            return str(value).rpartition(".")[2]
    return ""


def _table(table: _Table) -> RandomTable:
    rows = [_row(result, place) for place, result in enumerate(table.results, 1)]
    width = 3 if any(row.cells[2] for row in rows) else 2
    rows = [replace(row, cells=row.cells[:width]) for row in rows]
    column = _column(table, tuple(range(1, width)))
    if (deck := table.replacement is False) and not column.fault:
        spans = tuple(() if one.drawn else own for one, own in zip(table.results, column.spans, strict=True))
        column = replace(column, spans=spans, fault=None if any(spans) else DataError("all-drawn"))
    return RandomTable("", 1, ("range", "text", "description")[:width], tuple(rows), (column,), deck=deck)


def _bounds(result: _Result) -> list[int]:
    return sorted({bound for bound in result.bounds or () if bound is not None})


def _row(result: _Result, place: int) -> Row:
    name = _plain_text(result.name or ("" if result.text is None else str(result.text)))
    description = _plain_text(result.description or "")
    # A result that was turned back into text keeps what it pointed to.
    kind, _, target = ("" if result.type in (0, "0", "text") else _uuid(result)).rpartition(".")
    # A compendium does not say what it holds, unless by its name. The name of a table serves where its id is lost.
    if name and re.search(r"(?i)(?:\b|roll|random)tables?$", kind):
        name = f"[[{name}]]"
    text = name or description or (f"{kind}.{target}" if target else "")
    cells = ("-".join(map(str, _bounds(result))), text, description if description != text else "")
    return Row(cells, place, points_to="" if kind.endswith(("Actor", "Item", "JournalEntry")) else target)


def _uuid(result: _Result) -> str:
    kind, target = result.document_collection or result.collection, result.document_id or result.result_id
    return result.document_uuid or f"{kind or ''}.{target or ''}"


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


_INSIDE = r"((?:[^][]|\[[^][]{0,50}\]){0,200})"
_LABEL = r"(?:\{([^{}]{0,300})\})?"
_DOCUMENT = re.compile(rf"[@&][A-Za-z]{{1,30}}\[([^][]{{0,300}})\]{_LABEL}")
_DAMAGE = re.compile(rf"@Damage\[{_INSIDE}\]")
_COMMAND = re.compile(rf"\[\[(?:/([a-z]{{1,20}}+) ?)?{_INSIDE}\]\]{_LABEL}")
_ROLLS = re.compile("(?:gm|b|blind|p|public|s|self)?r(?:oll)?|damage|heal(?:ing)?")
_TYPE = re.compile(r"\[([^][]*)\]| (?:type=)?([a-z]{3,})(?= |$)")
_OPTIONS = re.compile(r"[#|].*|formula=| (?!type=)\w+=\S*| (?:average|extended)\b")


def _plain_text(markup: str) -> str:
    """The text of a result, in which links become their labels and rolls are written `[[1d6]]`."""
    text = _DAMAGE.sub(r"[[/r \1]]", from_html(markup))
    return _COMMAND.sub(_command, _DOCUMENT.sub(lambda found: found[2] or found[1], text))


def _command(found: re.Match[str]) -> str:
    """The text for a command like `[[/r 1d6]]{label}`.

    A label is what Foundry shows, so its own dice are the ones to roll. With no label, the type of damage is named.
    """
    command, inside, label = found[1], _OPTIONS.sub("", found[2]).strip(), found[3]
    formula = re.sub(r"^\{([^,]*)\}$", r"\1", _TYPE.sub("", inside))
    if command and not _ROLLS.fullmatch(command):
        return label or found[2]
    if not dice_of(formula) or (not command and re.search(" [a-z]{3}", re.sub(r"\[.*\]", "", inside))):
        return label or (f"[[{inside}]]" if command else found[0])
    if label:
        return rolled if (rolled := with_dice_bracketed(label)) != label else f"{label} ([[{formula}]])"
    next_words = found.string[found.end() : found.end() + 30].casefold()
    types = (word for one in _TYPE.finditer(inside) for word in re.findall(r"[^\s,]+", one[1] or one[2] or ""))
    return " ".join([f"[[{formula}]]", *(word for word in dict.fromkeys(types) if word.casefold() not in next_words)])
