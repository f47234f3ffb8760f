"""A column's die and ranges, from what a table says or leaves unsaid."""

import re
from collections.abc import Sequence
from itertools import accumulate

from meneuse.rules import dice
from meneuse.rules.dice import Expression, Pool
from meneuse.rules.errors import RuleError
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.random_tables.spans import is_date, spans_of
from meneuse.rules.random_tables.table import OPEN, Column, Row, Span
from meneuse.tables import DataError

_GROUP = r"[0-9]{0,3}d(?:[0-9]{1,7}|%)(?:[kd][hl]?[0-9]{1,3}|!)?"
DIE = re.compile(rf"(?i)(?<!\w){_GROUP}(?: ?[-+−–] ?(?:{_GROUP}|[0-9]{{1,6}})){{0,9}}(?![\w%])")
_USUAL = {(2, 12): "2d6", (3, 18): "3d6"}
_NO_DIE = Pool(1, 1)

Spans = list[tuple[Span, ...]]


def die_in(text: str) -> str:
    """`d%`, `Roll (2d6)`, `Dé 20`."""
    found = DIE.search(re.sub(r"(?i)^d[ée]? (?=[0-9]+$)", "d", text))
    return found[0] if found else ""


def is_die(text: str) -> bool:
    return DIE.fullmatch(text) is not None


def by_weights(weights: Sequence[int], texts: tuple[int, ...], line: int) -> Column:
    tops = list(accumulate(weights))
    if not 0 < tops[-1] <= MAX_NUMBER:
        return faulty("", texts, DataError("bad-weights", line=line, limit=MAX_NUMBER))
    spans = tuple(((top - weight + 1, top),) if weight else () for top, weight in zip(tops, weights, strict=True))
    return Column("", Pool(1, tops[-1]), spans, texts)


def by_ranges(name: str, rows: Sequence[Row], place: int, texts: tuple[int, ...], die: str, title: str) -> Column:
    """With no `die`, one in the table's `title` serves if both its ends have a row."""
    spans: Spans = []
    for row in rows:
        if (found := spans_of(cell := row.cells[place])) is None:
            code = "date-as-range" if is_date(cell) else "not-a-range"
            return faulty(name, texts, DataError(code, line=row.line, found=cell[:60]))
        spans.append(found)
    # A spreadsheet may also write a date as the days since 1900.
    serials = [row for row in rows if re.fullmatch("4[0-9]{4}", row.cells[place])]
    if serials and all(last <= 1000 or 40_000 <= first == last < 50_000 for row in spans for first, last in row):
        return faulty(name, texts, DataError("date-as-range", line=serials[0].line, found=serials[0].cells[place]))
    padded = any(re.match("0[0-9]", row.cells[place]) for row in rows)
    try:
        return by_spans(name, spans, texts, die, die_in(title), padded)
    except RuleError:
        return faulty(name, texts, DataError("bad-formula", line=rows[0].line, found=die or die_in(title)))


def by_spans(name: str, spans: Spans, texts: tuple[int, ...], die: str, hint: str = "", padded: bool = False) -> Column:
    spans = _with_zeros_placed(spans)
    every = [span for row in spans for span in row]
    ends = [end for span in every for end in span if abs(end) != OPEN]
    if not ends or not (die or max(ends) > 0):
        return faulty(name, texts, DataError("no-ranges", column=name))
    low, high = min(ends), max(ends)
    if not die and hint:
        hinted = _rolled(hint, ends)
        reached = (hinted.least or 0, hinted.greatest or OPEN)
        die = hint if all(any(first <= end <= last for first, last in every) for end in reached) else ""
    from_zero = (low, high) in ((0, 9), (0, 99), (0, 999)) and all(
        -OPEN < first <= last < OPEN for first, last in every
    )
    sides = high + 1 if from_zero else 100 if padded and high <= 100 else high
    rolled = _rolled(die or ("" if padded else _USUAL.get((low, high))) or f"1d{sides}", ends)
    return Column(name, rolled, tuple(spans), texts, from_zero and rolled == Pool(1, sides))


def faulty(name: str, texts: tuple[int, ...], fault: DataError) -> Column:
    return Column(name, _NO_DIE, (), texts, fault=fault)


def _with_zeros_placed(spans: Spans) -> Spans:
    """A 0 after 9 or 99 is the top face, and a 00 before 01 the lowest."""
    filled = [place for place, row in enumerate(spans) if row]
    if len(filled) < 2:
        return spans
    spans, first, last = list(spans), filled[0], filled[-1]
    if spans[last] == ((0, 0),) and (top := spans[filled[-2]][-1][1]) in (9, 99, 999):
        spans[last] = ((top + 1, top + 1),)
    elif spans[first] in (((100, 100),), ((1000, 1000),)) and spans[filled[1]][0][0] == 1:
        spans[first] = ((0, 0),)
    return spans


def _rolled(die: str, ends: Sequence[int]) -> Expression:
    """A d66 is a d6 for the tens and another for the units, if the ranges are written so."""
    if digits := re.fullmatch(r"(?i)1?d(([2-8])\2{1,2})", die):
        sides, count = digits[2], len(digits[1])
        if all(re.fullmatch(f"[1-{sides}]{{{count}}}", str(end)) for end in ends):
            return dice.parse(
                "+".join([*(f"1d{sides}*{10**power}" for power in range(count - 1, 0, -1)), f"1d{sides}"])
            )
    rolled = dice.parse(re.sub(r"(?i)d(?:%|00)(?![0-9])", "d100", die))
    if rolled.label:
        raise RuleError("unexpected")
    return rolled
