"""Plain text, as it is typed or copied from a PDF: where its tables begin, and which lines are their titles."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, takewhile

from msgspec.structs import replace

from meneuse.rules.names import fold
from meneuse.rules.random_tables.columns import DIE, die_in, ends_of, header_die, is_die
from meneuse.rules.random_tables.formats.headers import is_surely_header
from meneuse.rules.random_tables.formats.items import Item, joined
from meneuse.rules.random_tables.formats.lists import from_items, gives_odds, rows_with_ranges_after
from meneuse.rules.random_tables.formats.ranged_lists import are_ranged, has_range, likeliest_split, splits_of
from meneuse.rules.random_tables.formats.side_by_side import one_row_a_line
from meneuse.rules.random_tables.formats.weights import has_weight, share_of
from meneuse.rules.random_tables.spans import follows, spans_of
from meneuse.rules.random_tables.table import RandomTable
from meneuse.rules.random_tables.titles import Titles, caption_in
from meneuse.tables import DataError

_MOST_TITLES, _MOST_NUMBERS_ABOVE = 2, 10
_BULLET = re.compile(r"[-*+–—] +|[•◦▪·●‣\uf0b7] *")
_RULE = re.compile(r"[-=_*~#]{3,}|[*#]")
_PAGE_NUMBER = re.compile(r"[-–—] [0-9]+ [-–—]")
_RUNNING_HEAD = re.compile(
    r"(?i)(?:chapter|chapitre|appendix|annexe) \w+(?: ?[-–—:.|].*)?|(?:page|p\.) ?[0-9]+(?: ?(?:/|of|sur) ?[0-9]+)?"
)
_CONTINUED = re.compile(r"(?i)\W(?:continued|cont['’]?d?|suite)\W*$|(?<= )[0-9]+$|^[0-9]+ ")
# An amount would have a count, or a small letter after it.
_DIE_FIRST = re.compile(r"(?:[dDW][0-9%]+ ?[.:)]?|(?:Roll|Lance[rz]|Jetez) [0-9]*[dD][0-9%]+) (?:[^a-z]|for |pour )")


def from_text(text: str) -> Iterator[RandomTable]:
    """One item a line. A line that starts with `# ` is a comment, or the title of what follows."""
    items = _with_last_ranges_joined(_lines(text))
    starts = _restarts(items) or _die_titles(items) or _titled_paragraphs(items)
    for start, end in pairwise([0, *starts, len(items)]):
        if body := [item for item in items[start:end] if not _is_comment(item)]:
            comment = items[start].text.lstrip("# ") if _is_comment(items[start]) else ""
            yield _ranged_table(body, comment, bool(starts)) or _list_table(body, comment, bool(starts))


def _lines(text: str) -> list[Item]:
    """The items of a text.

    A line that is underlined, or that has a die and stands out above the next, gets a title's colon.
    """
    lines = text.split("\n")
    items: list[Item] = []
    for number, source in enumerate(lines, 1):
        line = " ".join(source.split())
        if not line or _PAGE_NUMBER.fullmatch(line):
            continue
        if is_rule := _RULE.fullmatch(line):
            is_alone = bool(items) and items[-1].line == number - 1 and (number < 3 or not lines[number - 3].strip())
            is_title = is_alone and source not in lines[number : number + 2]
        else:
            is_title = bool(items) and _indent(source) > _indent(lines[items[-1].line - 1]) and _has_own_die(items[-1])
        if is_title and not _is_comment(items[-1]):
            items[-1] = replace(items[-1], text=items[-1].text.rstrip(":") + ":")
        if not is_rule:
            bullet = _BULLET.match(line)
            items.append(Item(line[bullet.end() :] or line if bullet else line, number, is_line=not bullet))
    # Among bullets, a lone dash is one that was left empty. Elsewhere it stands for nothing.
    has_bullets = 2 * sum(not item.is_line for item in items) >= sum(item.text != "-" for item in items)
    return [item for item in items if not (has_bullets and item.is_line and item.text == "-")]


def _with_last_ranges_joined(items: list[Item]) -> list[Item]:
    """Where every other line is a range, and so is the last, each belongs to the text above it."""
    count = len(list(takewhile(lambda item: spans_of(item.text), items[:0:-2])))
    start = len(items) - 2 * count
    pairs = list(zip(items[start::2], items[start + 1 :: 2], strict=True))
    whole = [replace(item, text=f"{item.text} ({below.text})") for item, below in pairs]
    goes_on = count > 1 and follows(items[-3].text, items[-1].text) and not spans_of(items[-2].text)
    return [*items[:start], *whole] if goes_on and rows_with_ranges_after(whole) else items


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip()) + bool(_BULLET.match(line.lstrip()))


def _is_comment(item: Item) -> bool:
    return item.is_line and item.text[0] == "#" and item.text.lstrip("#")[:1] == " "


def _has_own_die(item: Item) -> bool:
    """Whether a line names a table's die, as `d6 Weather` and `Weather (1d6)` do.

    That of `2d4 goblins` is an amount.
    """
    found = DIE.search(item.text, 0, 200) if item.is_line else None
    if not found or has_range(item):
        return False
    is_amount = item.text[found.end() : found.end() + 2].strip()[:1].islower() or item.text[0].islower()
    return not is_amount or bool(_DIE_FIRST.match(item.text)) or (not found.start() and not item.text[0].isdigit())


def _announces(item: Item) -> bool:
    return item.text.endswith(":") or (item.text.endswith(("...", "…", "?")) and bool(DIE.match(item.text)))


def _restarts(items: Sequence[Item]) -> list[int]:
    """Where later tables begin, because ranges run on from 1 or 2 again under a title."""
    ranged = [(place, split) for place, item in enumerate(items) if (split := likeliest_split(item))]
    starts, has_run = [], False
    for (above, before), (place, split), (_below, after) in zip(ranged, ranged[1:], ranged[2:], strict=False):
        starts_again = has_run and split.first <= min(2, before.last - 1) and split.last + 1 == after.first
        has_run = has_run or before.last + 1 == split.first
        if starts_again and (start := _title_place(items, above + 1, place)) is not None:
            starts.append(start)
            has_run = False
    return starts


def _title_place(items: Sequence[Item], start: int, end: int) -> int | None:
    """Find the title among the lines between two tables.

    It comes after a blank line, or else is the last line, or the one above a last line that is a header.
    """
    place = next((at for at in reversed(range(start, end)) if _is_after_blank(items, at)), end - 1)
    if place > start and die_in(items[place].text) and re.fullmatch(r"[^a-z].*[^.!?]", items[place - 1].text):
        place -= not _is_after_blank(items, place)
    return place if place >= start and (not items[place].text[0].islower() or _has_own_die(items[place])) else None


def _is_after_blank(items: Sequence[Item], place: int) -> bool:
    """Whether a blank line is above an item. The line that underlines a title does not count as one."""
    return items[place].line - items[place - 1].line > 1 + items[place - 1].text.endswith(":")


def _die_titles(items: Sequence[Item]) -> list[int]:
    """Where later lists with no ranges begin, at titles that name a die.

    The first few lines are the titles of the first list, and begin nothing if they come again.
    """

    def is_title(place: int, end: int) -> bool:
        heads_paragraph = _is_after_blank(items, place) and not _is_after_blank(items, place + 1)
        is_headed = heads_paragraph or _counts(items[place], items[place + 1 : end])
        return _announces(items[place]) or (is_headed and bool(_DIE_FIRST.match(items[place].text)))

    first = {item.text for item in items[: _MOST_TITLES + 1]}
    places = [at for at, item in enumerate(items[:-1]) if _has_own_die(item) and item.text not in first]
    starts = [place for place, end in pairwise([*places, len(items)]) if is_title(place, end)]
    return [] if starts and 4 * sum(map(has_range, items)) > len(items) else starts


def _titled_paragraphs(items: Sequence[Item]) -> list[int]:
    """Where later tables begin, if each paragraph has a title. Ranges that go on after a page's break begin none."""
    starts = [place for place in range(1, len(items)) if _is_after_blank(items, place)]
    paragraphs = (items[start:end] for start, end in pairwise([0, *starts, len(items)]))
    if not (
        starts
        and items[starts[0]].text != items[0].text
        and all(len(one) > 2 and not _is_comment(one[0]) and _has_title(one) for one in paragraphs)
    ):
        return []
    first, second = (next(filter(None, map(likeliest_split, items[start:])), None) for start in (0, starts[0]))
    return [] if first and second and second.first > max(first.last, 2) else starts


def _has_title(items: Sequence[Item]) -> bool:
    """Whether the first line is a title: it says so, stands apart above bullets, or alone lacks odds."""
    first, rest = items[0], items[1:]
    if caption_in(first.text) or is_die(first.text):
        return first.is_line
    if not first.is_line or has_range(first) or share_of(first.text):
        return False
    if first.text.endswith(":") or (rest[0].line > first.line + 1 and not any(item.is_line for item in rest)):
        return True
    if _has_own_die(first) and (_announces(first) or _heads(first, rest)):
        return True
    return are_ranged(rest, die_in(first.text)) or (gives_odds(rest) and not rows_with_ranges_after(items))


def _heads(title: Item, rows: Sequence[Item]) -> bool:
    """Whether a line with a die heads the rows.

    It is a row itself if others are like it, as `d4 goblins` above `d6 wolves`.
    """
    peers = (row for row in rows if row.text != title.text and row.text[0].isdigit() == title.text[0].isdigit())
    has_peer = any(map(_has_own_die, peers))
    return not has_peer and (_counts(title, rows) or bool(_DIE_FIRST.match(title.text)))


def _counts(title: Item, rows: Sequence[Item]) -> bool:
    """Whether the title's die has as many totals as there are rows."""
    least, greatest = ends_of(die_in(title.text))
    return greatest - least + 1 == len(rows)


def _ranged_table(items: Sequence[Item], comment: str, names_it: bool) -> RandomTable | None:
    """The table of some items with ranges, or None. All that stands above the first range is titles, or prose."""
    if (start := _first_row(items)) is None:
        return None
    titles, header = _titles(comment, items[:start], names_it)
    try:
        rows = one_row_a_line(_unpaged(items[start:], items[:start]), header or items[start - 1].text * (start > 0))
    except DataError as fault:
        return titles.unread(fault.code, **fault.details)
    is_table = rows and (start <= _MOST_TITLES or header or start < len(rows)) and are_ranged(rows, die_in(header))
    if not is_table:
        return None
    # Under a header, a line above the first range is a row if the die's lowest total lacks one.
    first, die = likeliest_split(rows[0]), die_in(header)
    if start > 1 and items[start - 2].text == header and first and die and first.first > ends_of(die)[0]:
        return replace(from_items(rows, titles, header), doubt=items[start - 1].fault("no-range"))
    return from_items(rows, titles, header)


def _list_table(items: Sequence[Item], comment: str, names_it: bool) -> RandomTable:
    start = 0
    while start < _MOST_TITLES and len(items) > start + 2 and _has_title(items[start:]):
        start += 1
    # A title may have no sign but the header under it, and a header none but its word.
    if not start and len(items) > 3 and _DIE_FIRST.match(items[1].text) and not die_in(items[0].text):
        start = 2 * _has_title(items[1:])
    start = start or int(len(items) > 2 and is_surely_header(items[0].text))
    titles, header = _titles(comment, items[:start], names_it)
    # Only a header is known to be no row. Under the title `Wolves:`, a line `wolves` is one.
    has_header = any(_has_own_die(item) or is_surely_header(item.text) for item in items[:start])
    rows = (has_header and _unpaged(items[start:], items[:start])) or items[start:]
    if start and _has_own_die(items[start - 1]):
        rows = _unwrapped(items[start - 1], rows)
    table = from_items(rows, titles, header)
    is_even = len(table.headers) == 1 and len(table.columns[0].spans) > 1 and not table.warning
    return replace(table, warning=_warning(items[start - 1] if start else None, rows)) if is_even else table


def _titles(comment: str, above: Sequence[Item], names_it: bool) -> tuple[Titles, str]:
    """The titles in the lines above a table, and the last of those lines that names a die."""
    texts = [text for text in (comment, *(item.text for item in above)) if text and not text.isdecimal()]
    title = next(filter(caption_in, texts), "".join(texts[:1]))
    return Titles().with_title(title, names_it=names_it), next(filter(header_die, reversed(texts)), "")


def _unwrapped(title: Item, rows: Sequence[Item]) -> Sequence[Item]:
    """Join the wrapped lines of a list with no numbers, but only if that leaves a row for each total of the die."""
    lines = [row for row in rows if not row.text.isdecimal()]  # without the pages' numbers
    starts = [place for place, line in enumerate(lines) if not (place and line.is_line and line.text[0].islower())]
    whole = [joined(lines[start], lines[start + 1 : end]) for start, end in pairwise([*starts, len(lines)])]
    return whole if _counts(title, whole) else rows


def _warning(title: Item | None, rows: Sequence[Item]) -> DataError | None:
    """Warn of a line that may be a title or a row, like `1d6 Wolves` or `Encounter`, and of a die that does not fit."""
    if title is None:
        is_like_title = _has_own_die(rows[0]) or (DIE.match(rows[0].text) and _counts(rows[0], rows[1:]))
        is_alone = is_like_title and len(rows) > 2 and not any(die_in(row.text) for row in rows[1:])
        return rows[0].fault("taken-as-row") if is_alone else None
    die = die_in(title.text) if _has_own_die(title) else ""
    if any(has_weight(row.text) or share_of(row.text) for row in rows):
        return None
    if die and not _counts(title, rows):
        return title.fault("die-and-rows", die, count=len(rows))
    may_be_row = die[:1].isdigit() or is_surely_header(title.text)
    is_sure = _announces(title) or is_die(title.text) or fold(title.text).rstrip("s") in ("name", "nom")
    return title.fault("taken-as-header") if may_be_row and not is_sure else None


def _first_row(items: Sequence[Item]) -> int | None:
    """The place of the first row.

    It is the row of 1, if a header stands just above it. Or else it is the first range, unless that is a page's number
    above a 1.
    """
    splits = (
        (at, split) for at, item in enumerate(items) if not caption_in(item.text) and (split := likeliest_split(item))
    )
    ranged = list(islice(splits, _MOST_NUMBERS_ABOVE))
    for count, (place, split) in enumerate(ranged):
        die = die_in(items[place - 1].text) if place and _has_own_die(items[place - 1]) else ""
        if split.first <= (ends_of(die)[0] if die else 1) and count:
            is_stray = count == 1 and (stray := ranged[0][1]).is_number and not stray.sign and stray.first > 2
            last = likeliest_split(items[-1])
            if die or (is_stray and not (last and last.last + 1 == stray.first)):
                return place
        if split.sign or split.first <= 1:
            break
    rows = (at for at, item in enumerate(items) if has_range(item) and not caption_in(item.text))
    return next((at for at in rows if not _RUNNING_HEAD.fullmatch(items[at].text)), None)


def _unpaged(items: Sequence[Item], titles: Sequence[Item]) -> list[Item]:
    """The items without the titles that come again on each page, nor the page's own.

    A title between two lone ranges stays, since it is then a row's text.
    """
    known = {fold(_CONTINUED.sub("", title.text[:200])) for title in titles} - {""}

    def is_title(place: int, item: Item) -> bool:
        is_known = item.is_line and fold(_CONTINUED.sub("", item.text[:200])) in known and not splits_of(item)
        return is_known and not (place and all(spans_of(near.text) for near in items[place - 1 : place + 2 : 2]))

    return [
        one
        for at, one in enumerate(items)
        if not (known and is_title(at, one)) and not _RUNNING_HEAD.fullmatch(one.text)
    ]
