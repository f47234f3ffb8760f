"""A list into a table: plain, weighted, or with its ranges before its items."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from meneuse.rules.random_tables.columns import by_ranges, by_weights, die_in
from meneuse.rules.random_tables.formats.numbered import Item, has_range, ranged_rows
from meneuse.rules.random_tables.formats.weights import weighed
from meneuse.rules.random_tables.table import RandomTable, Row
from meneuse.rules.random_tables.titles import Titles, caption_in

_MOST_TITLES = 2
_BULLET = re.compile(r"[-*+–—] +|[•◦▪·●‣] *")


def from_items(items: Sequence[Item], titles: Titles) -> RandomTable:
    if rows := ranged_rows(items, bool(die_in(str(titles)))):
        column = by_ranges("", rows, 0, (1,), "", str(titles))
        are_steps = not die_in(str(titles)) and all(row.cells[0].isdigit() for row in rows)
        return titles.on(
            RandomTable("", items[0].line, ("range", "text"), tuple(rows), (column,), incidental=are_steps)
        )
    pairs = [weighed(item.text) for item in items]
    rows = [Row((text,), item.line, item.under) for (_weight, text), item in zip(pairs, items, strict=True)]
    column = by_weights([weight for weight, _text in pairs], (0,), items[0].line)
    return titles.on(RandomTable("", items[0].line, ("text",), tuple(rows), (column,), incidental=True))


def from_text(text: str) -> Iterator[RandomTable]:
    """One item a line. A line that starts with `# ` is a comment, and one of dashes a rule."""
    items: list[Item] = []
    titles = Titles()
    for number, line in enumerate(text.split("\n"), 1):
        line = " ".join(line.split())
        is_rule = re.fullmatch(r"[-=_*~#]{3,}|[-*#]", line)
        if comment := re.match("#+ (.*)", line):
            titles = titles if items or str(titles) else titles.with_title(comment[1], names_it=False)
        elif is_rule and len(items) == 1 and items[0].line == number - 1 and not str(titles):
            titles = titles.with_title(items.pop().text, names_it=False)
        elif line and not is_rule:
            items.append(Item(line, number))
    paragraphs: list[list[Item]] = []
    for item in items:
        if not paragraphs or item.line > paragraphs[-1][-1].line + 1:
            paragraphs.append([])
        paragraphs[-1].append(item)
    if len(paragraphs) > 1 and all(len(one) > 2 and _has_title(one) for one in paragraphs):
        yield from (_titled(one[1:], Titles().with_title(one[0].text)) for one in paragraphs)
    elif items:
        yield _titled(items, titles)


def _titled(items: list[Item], titles: Titles) -> RandomTable:
    for _line in range(_MOST_TITLES):
        if len(items) > 2 and _has_title(items):
            title = items.pop(0).text
            titles = titles.with_title(f"{titles.label} {die_in(title)}" if titles.label else title, names_it=False)
    return from_items([replace(item, text=_unbulleted(item.text)) for item in items], titles)


def _unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _has_title(items: Sequence[Item]) -> bool:
    """One that says so, or that stands apart above ranges or bullets."""
    first = items[0]
    if _BULLET.match(first.text) or (has_range(first.text) and not caption_in(first.text)):
        return False
    if caption_in(first.text) or first.text.endswith(":"):
        return True
    if items[1].line > first.line + 1 and all(_BULLET.match(item.text) for item in items[1:]):
        return True
    rest = [replace(item, text=_unbulleted(item.text)) for item in items[1:]]
    has_die = bool(die_in(first.text) or die_in(rest[0].text))
    return bool(ranged_rows(rest, has_die))
