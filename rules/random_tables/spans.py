"""The text of a range: `7`, `3-5`, `3 à 5`, `96–00`, `12+`, `6 or less`."""

import re
from functools import lru_cache

from meneuse.rules.printed import DASHES
from meneuse.rules.random_tables.table import OPEN, Span

_DASHES = str.maketrans(dict.fromkeys(DASHES, "-"))
_MARKS = re.compile(r"[*†‡¹²³⁰-⁹%]|^['=\"(\[{]+|[\")\]}]+$")
_NUMBER = r"(-?[0-9]{1,9})"
_BETWEEN = re.compile(rf"{_NUMBER}(?:\.0|[.:])?|{_NUMBER} ?(?:-{{1,2}}|\.{{2,3}}|…|~|to|à|a) ?{_NUMBER}[.:]?")
_OR = "(?:or|and|&|ou|et)"
_UPWARD = re.compile(
    rf"{_NUMBER} ?(?:\+|{_OR} (?:more|higher|greater|above|over|up|better|plus|\+|au-del[àa]))|(?:≥|>=) ?{_NUMBER}"
    rf"|(?:>|over|above|more than|plus de) ?{_NUMBER}"
)
_DOWNWARD = re.compile(
    rf"{_NUMBER} ?(?:-|{_OR} (?:less|lower|fewer|below|under|moins|-))|(?:≤|<=|up to|jusqu['’]à) ?{_NUMBER}"
    rf"|(?:<|under|below|less than|moins de) ?{_NUMBER}"
)
_NEVER = re.compile(r"-*|n/?a|total")
_DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{1,4}(?: [0-9:]+)?|\d{1,2}[- ][^\W\d]{3,4}\.?|[^\W\d]{3,4}\.?-\d{1,2}")
_MONTHS = re.compile(r"jan|f[eé][bv]|ma[riy]|a[pv]r|ju[nli]|aug|ao[uû]|sep|oct|nov|d[eé]c|^[^a-z]*$")
_LONGEST = 200


@lru_cache(maxsize=4096)
def spans_of(cell: str) -> tuple[Span, ...] | None:
    """The ranges of a cell, or None if it is no range. A dash has none, and `1, 3` has two."""
    if len(cell) > _LONGEST:
        return None
    text = _MARKS.sub("", cell.translate(_DASHES).casefold()).strip()
    if _NEVER.fullmatch(text):
        return ()
    if whole := _span(text):
        return (whole,)
    # 1,000 is a number, and 1/2 may be a fraction or a date.
    parts = [] if re.search(",[0-9]{3}", text) else [_span(part) for part in re.split(f" ?[,;] ?| {_OR} ", text)]
    return tuple(filter(None, parts)) if parts and all(parts) else None


def _span(text: str) -> Span | None:
    if found := _BETWEEN.fullmatch(text.removeprefix("de ").removeprefix("from ")):
        first, last = (found[1], found[1]) if found[1] else (found[2], found[3])
        if found[1] and len(first) > 1 and not first.strip("0"):
            return 10 ** len(first), 10 ** len(first)
        low, high = int(first), int(last)
        # 96–00 ends at 100, and 9–0 at 10.
        high = 10 ** max(len(last), len(str(low))) if high == 0 < low else high
        return (low, high) if low <= high else None
    if found := _UPWARD.fullmatch(text):
        return _bound(found, 1), OPEN
    if found := _DOWNWARD.fullmatch(text):
        return -OPEN, _bound(found, -1)
    return None


def _bound(found: re.Match[str], beyond: int) -> int:
    return int(found[3]) + beyond if found[3] else int(found[1] or found[2])


def is_date(cell: str) -> bool:
    """Whether a cell is a date, which is what a spreadsheet makes of `3-5`."""
    return bool(_DATE.fullmatch(cell) and _MONTHS.search(cell.casefold()))


def is_ranged(cell: str) -> bool:
    """Whether it is a range, or was one before a spreadsheet read it."""
    return bool(spans_of(cell)) or is_date(cell)


def follows(before: str, after: str) -> bool:
    """Whether the second range starts just after the first."""
    first, second = spans_of(before), spans_of(after)
    return bool(first and second and first[-1][1] + 1 == second[0][0])
