"""A file into its tables, each with a name of its own."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import islice

from msgspec.structs import replace

from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.names import fold, name_key
from meneuse.rules.printed import with_soft_dashes
from meneuse.rules.random_tables.table import RandomTable
from meneuse.tables import DataError
from meneuse.tables.files import decode, read_bytes

_WORKBOOKS = ("xlsx", "xls", "ods", "numbers")
_PACKS = ("db", "jsonl")
# Notepad adds .txt to a name unless it is told not to.
ENDING = re.compile(rf"(?i)\.(md|markdown|csv|tsv|json|jsonl|db|txt|{'|'.join(_WORKBOOKS)})(?:\.txt)?$")
_ROW = re.compile(r"(?im)^[ \t]*+(?!<tr)\S|<tr")
# A PDF leaves ligatures and wide digits, a web page spaces of no width, and a terminal its colours.
_LEFTOVERS = re.compile(r"([\ufb00-\ufb06\uff10-\uff19])|[\ufeff\u200b\u2060]|\x1b\[[0-9;]{0,20}m")
_PIPED_DASHES = re.compile(r"(?m)^(?=.*\|)(?=.*-)[ :|-]++$")


def stem_of(path: str) -> str:
    return ENDING.sub("", os.path.basename(path))


def read_tables(path: str | os.PathLike[str]) -> list[RandomTable]:
    """A file that cannot be read gives one table, which has its name and the fault."""
    path = os.fspath(path)
    kind = found[1].lower() if (found := ENDING.search(path)) else "txt"
    try:
        data = read_bytes(path)
        if kind in _WORKBOOKS:
            raise DataError("workbook")
        text, encoding = decode(data)
        return [replace(table, encoding=encoding) for table in _named(list(_tables(text, kind, path)), path)]
    except DataError as error:
        # Other programs have files of these endings too, and Foundry has packs of actors.
        if kind in _PACKS and error.code in ("not-text", "not-foundry"):
            return []
        return [RandomTable(stem_of(path), file=path, fault=error)]


def _tables(text: str, kind: str, path: str) -> Iterator[tuple[RandomTable, str]]:
    """The tables of a text, each with the heading above its own.

    Readers are imported late, since Markdown's is slow.
    """
    text = _LEFTOVERS.sub(lambda found: unicodedata.normalize("NFKC", found[1] or ""), text).rstrip("\x1a")
    if "\0" in text:
        raise DataError("not-text")
    text = with_soft_dashes(text)
    if kind in _PACKS or (kind == "txt" and re.match(r'\s*+(?:\[\s*+)?\{\s*+"', text)):
        kind = "json"
    # Counted first, since reading so many would take a minute.
    if kind != "json" and len(text) > MAX_NUMBER and next(islice(_ROW.finditer(text), MAX_NUMBER, None), None):
        raise DataError("too-many-rows", limit=MAX_NUMBER)
    if kind in ("md", "markdown") or (kind == "txt" and _PIPED_DASHES.search(text)):
        from meneuse.rules.random_tables.formats.markdown import from_markdown

        yield from from_markdown(text)
        return
    from meneuse.rules.random_tables.formats.foundry import from_foundry
    from meneuse.rules.random_tables.formats.spreadsheet import from_csv, has_cells
    from meneuse.rules.random_tables.formats.text import from_text

    text = re.sub(r"(?m)^```\w* *$", "", text)  # around what was pasted from a chat
    if kind == "json":
        tables = from_foundry(text)
    else:
        tables = from_csv(text, stem_of(path)) if kind != "txt" or has_cells(text) else from_text(text)
    yield from ((replace(table, incidental=False), "") for table in tables)


def _named(found: Sequence[tuple[RandomTable, str]], path: str) -> list[RandomTable]:
    """Give each table a name of its own.

    Namesakes are told apart by a label, the heading above theirs or their value's header, or else by a number.
    """
    stem = stem_of(path)
    groups: dict[str, list[tuple[RandomTable, str]]] = {}
    for table, parent in found:
        table = table if fold(table.name) else replace(table, name=stem)
        groups.setdefault(name_key(table.name), []).append((table, parent))
    tables = []
    for group in groups.values():
        for (table, _parent), name in zip(group, _distinct_names(group), strict=True):
            aliases = (table.name, *table.aliases, stem)
            aliases = tuple(dict.fromkeys(alias for alias in aliases if fold(alias) and alias != name))
            shared = table.name if len(group) > 1 else ""
            tables.append(replace(table, name=name, aliases=aliases, shared_name=shared, file=path))
    return sorted(tables, key=lambda table: table.line)


def _distinct_names(group: Sequence[tuple[RandomTable, str]]) -> list[str]:
    name = group[0][0].name
    if len(group) == 1:
        return [name]
    numbered = [f"{name} {number}" for number in range(1, len(group) + 1)]
    labelled = [
        f"{name}: {table.label}" if table.label else own for (table, _), own in zip(group, numbered, strict=True)
    ]
    for names in (
        labelled if labelled != numbered else [],
        [f"{parent}: {name}" for _table, parent in group],
        [f"{name}: {''.join(table.headers[one.texts[0]] for one in table.columns[:1])}" for table, _parent in group],
    ):
        if len(set(map(fold, [name, *names]))) > len(group):
            return names
    return numbered
