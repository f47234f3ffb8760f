"""A list into a table: plain, weighted, or with its ranges before its items."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.random_tables.columns import by_ranges, by_weights, die_in
from meneuse.rules.random_tables.formats.layout import follows
from meneuse.rules.random_tables.formats.weights import weighed
from meneuse.rules.random_tables.spans import spans_of
from meneuse.rules.random_tables.table import RandomTable, Row
from meneuse.rules.random_tables.titles import Titles, caption_in

_BULLET = re.compile(r"[-*+–—] +|[•◦▪·●‣] *")
_RANGE = re.compile(
    r"([0-9]{1,9}(?:\+| ?(?:[-–—]{1,2}|to|à) ?[0-9]{1,9}(?!\w)| (?:or|ou) (?:less|more|moins|plus))?)"
    r"([.)] | ?: | [-–—|] |\t| )(.+)"
)


class Item(Struct, frozen=True):
    text: str
    line: int
    under: tuple[str, ...] = ()


def from_items(items: Sequence[Item], titles: Titles) -> RandomTable:
    if rows := _ranged_rows(items, bool(die_in(str(titles)))):
        column = by_ranges("", rows, 0, (1,), "", str(titles))
        return titles.on(RandomTable("", items[0].line, ("range", "text"), tuple(rows), (column,), incidental=True))
    pairs = [weighed(item.text) for item in items]
    rows = [Row((text,), item.line, item.under) for (_weight, text), item in zip(pairs, items, strict=True)]
    column = by_weights([weight for weight, _text in pairs], (0,), items[0].line)
    return titles.on(RandomTable("", items[0].line, ("text",), tuple(rows), (column,), incidental=True))


def _ranged_rows(items: Sequence[Item], has_die: bool) -> list[Row]:
    """`2 goblins` has no range. Ranges are set off by a sign or, with none, run on from one to the next."""
    found = [_RANGE.fullmatch(item.text) for item in items]
    ranged = [one for one in found if one and spans_of(one[1])]
    if not found[0] or 2 * len(ranged) <= len(items):
        return []
    if 2 * sum(one[2] != " " for one in ranged) <= len(ranged):
        runs_on = sum(follows(before[1], after[1]) for before, after in pairwise(ranged))
        is_plain = all(one[1].isdigit() and one[1][0] != "0" for one in ranged)
        if not runs_on or 5 * runs_on < 4 * (len(ranged) - 1) or (is_plain and not has_die and len(ranged) < 4):
            return []
    groups: list[tuple[re.Match[str], Item, list[str]]] = []
    for one, item in zip(found, items, strict=True):
        if one:
            groups.append((one, item, list(item.under)))
        else:
            groups[-1][2].append(item.text)
    ranges = _renumbered([one[1] for one, _item, _under in groups]) if ranged[0][2] in (". ", ") ") else None
    return [
        Row((ranges[place] if ranges else one[1], one[3].strip()), item.line, tuple(under))
        for place, (one, item, under) in enumerate(groups)
    ]


def _renumbered(numbers: Sequence[str]) -> list[str] | None:
    """A list whose numbers do not rise, such as `1. 1. 1.`, has one face for each item."""
    if not all(map(str.isdigit, numbers)):
        return None
    # A last 0 or 00 is the top face.
    values = [int(number) for number in (numbers if numbers[-1].strip("0") else numbers[:-1])]
    if all(before < after for before, after in pairwise(values)):
        return None
    return [str(place + 1) for place in range(len(numbers))]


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
    while len(items) > 2 and _has_title(items):
        title = items.pop(0).text
        titles = titles.with_title(f"{titles.label} {die_in(title)}" if titles.label else title, names_it=False)
    if items:
        yield from_items([replace(item, text=_unbulleted(item.text)) for item in items], titles)


def _unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def _has_title(items: Sequence[Item]) -> bool:
    """One that says so, or that stands apart above ranges or bullets."""
    first = items[0]
    if first.line > 10 or _BULLET.match(first.text) or _RANGE.fullmatch(first.text):
        return False
    if caption_in(first.text) or first.text.endswith(":"):
        return True
    if items[1].line > first.line + 1 and all(_BULLET.match(item.text) for item in items[1:]):
        return True
    rest = [replace(item, text=_unbulleted(item.text)) for item in items[1:]]
    has_die = bool(die_in(first.text) or die_in(rest[0].text))
    return bool(_ranged_rows(rest, has_die) or (die_in(rest[0].text) and _ranged_rows(rest[1:], has_die)))
