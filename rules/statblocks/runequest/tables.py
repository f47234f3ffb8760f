"""Rows of cells, whose meaning comes from a table's heading or from a label beside each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from meneuse.rules.statblocks.runequest.page import LETTER, MARK, MARKS, Span, one_line

EMPTY = r"-|(?i:n/a)"

# Between two known headings, a cell may be any other. One that begins the table alongside ends this one.
_UNKNOWN = r"(?<=\t)(?!(?:weapon|attack|arme|attaque)s?\b)[^\t\n\d]{1,30}+(?=\t)"


class Column(NamedTuple):
    """Patterns for a column's heading, for its cells, and for a `bare` cell that needs no label, such as dice."""

    heading: str
    cell: str
    bare: str = "(?!)"


class Heading(NamedTuple):
    span: Span
    keys: tuple[str, ...]
    is_tabbed: bool


class Row(NamedTuple):
    span: Span
    text: str
    cells: dict[str, str]


class Table:
    """One kind of table. A second `name` is the column `renamed`, and any other that is unknown is a `note`."""

    def __init__(self, columns: dict[str, Column], renamed: str) -> None:
        self.columns, self.renamed = columns, renamed
        end = r"(?![^\s)])"
        known = "(?:" + "|".join(column.heading for column in columns.values()) + f"){end}"
        named = "|".join(f"(?P<{key}>{column.heading})" for key, column in columns.items())
        self._run = re.compile(rf"(?i)(?<![^\s(]){known}(?:(?:\s++{_UNKNOWN}){{0,3}}?\s++{known}){{0,14}}+")
        self._heading = re.compile(rf"(?i)(?:{named}){end}|{_UNKNOWN}")
        # A label comes before its cell, or after it unless the next number is the one that it names.
        self._labelled = {
            key: re.compile(
                rf"(?P<gap>[\s,;:(/-]{{0,30}}+)(?:(?P<label>(?i:{heading}))\s?[:=]?\s{{0,2}}+({cell})"
                rf"|(?P<pair>(?=\d++ ?/))?({cell})\s?(?i:{heading})(?(pair)|(?!:? ?\d++(?! ?{LETTER})))"
                rf"|({bare}))(?![\w/+])"
            )
            for key, (heading, cell, bare) in columns.items()
            if key not in ("name", "note")
        }

    def headings(self, text: str) -> Iterator[Heading]:
        for run in self._run.finditer(text):
            cells = list(self._heading.finditer(text, *run.span()))
            while len(cells) > 1 and _is_above(*cells[:3]):
                del cells[0]
            keys: list[str] = []
            for key in (cell.lastgroup or "note" for cell in cells):
                key = self.renamed if key == "name" and key in keys else key
                keys.append("note" if key in keys and key != "other" else key)
            is_tabbed = len(cells) > 1 and "\t" in text[cells[0].end() : cells[1].start()]
            yield Heading((cells[0].start(), run.end()), tuple(keys if "name" in keys else ["name", *keys]), is_tabbed)

    def row(self, keys: tuple[str, ...], is_tabbed: bool, needed: int | None = None) -> re.Pattern[str]:
        """A pattern for one row.

        Between tabs a cell may be empty, and those after the first `needed` may be missing.
        """
        cells = tuple((key, self.columns[key].cell) for key in keys)
        return _row_pattern(cells, is_tabbed, needed or len(keys))

    def labelled(self, text: str, place: int) -> tuple[dict[str, str], int]:
        """The cells from that place on, such as `(SR 8, 8 HP)`, and where they end."""
        cells: dict[str, str] = {}
        start = place
        while True:
            for key, pattern in self._labelled.items():
                found = None if key in cells else pattern.match(text, place)
                # A line that begins with `HP` or `Armor` is about the whole fighter, unless a comma leads to it.
                is_apart = found and cells and key in ("hp", "armor") and found["label"] and "," not in found["gap"]
                if found and not (is_apart and "\n" in found["gap"]):
                    cells[key], place = found[found.lastindex or 0], found.end()
                    break
            else:
                return cells, place + (text[place : place + 1] == ")" and "(" in text[start:place])


def row_of(found: re.Match[str]) -> Row:
    """The row that a pattern matched. The cells of its `note` columns are joined, and so are the `other` ones."""
    cells: dict[str, str] = {}
    for group, cell in found.groupdict().items():
        key = group.partition("_")[0]
        if cell is not None or key == "note":
            cells[key] = f"{cells.get(key, '')} {cell or ''}".strip()
    return Row(found.span(), one_line(found[0]), cells)


def _is_above(*cells: re.Match[str]) -> bool:
    """Whether the first cell is a section's title or the end of another row, and so no part of the table's heading."""
    breaks = ["\n" in one.string[one.end() : other.start()] for one, other in pairwise(cells)]
    return breaks[0] and (cells[1].lastgroup == "name" or not breaks[-1])


@lru_cache(maxsize=64)
def _row_pattern(cells: tuple[tuple[str, str], ...], is_tabbed: bool, needed: int) -> re.Pattern[str]:
    parts = []
    for place, (key, cell) in enumerate(cells):
        gap = "" if not place else r"\t" if is_tabbed else r":?\s++"
        if key == "name":
            parts.append(rf"{gap}(?P<name>{cell})")
        elif is_tabbed:
            cell = r"[^\t\n]{0,200}+" if key == "note" else rf"(?:{cell}|{EMPTY})?{MARKS}"
            parts.append(rf"{gap}(?P<{key}_{place}>{cell})(?![^\t\n])")
        else:
            part = rf"{gap}(?P<{key}_{place}>(?:{cell}|{EMPTY}){MARKS}|(?<!\n){MARK}{{1,4}})(?=[,;.]?(?!\S))"
            parts.append(f"(?:{part})?" if key == "note" else part)
    optional = "".join(f"(?:{part}" for part in parts[needed:]) + ")?" * len(parts[needed:])
    # A number after the last cell shows that the tabs only line up the columns.
    start, end = (r"(?=[^\t\n]{1,80}+\t)", r"(?![ \t]*+\d)") if is_tabbed else ("", "")
    return re.compile(rf"(?<![\w'/+-]){start}{''.join(parts[:needed])}{optional}{end}")
