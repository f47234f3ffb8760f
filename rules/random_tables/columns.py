"""A column's die and ranges, from what a table says or leaves unsaid."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from meneuse.rules import dice
from meneuse.rules.dice import Expression, Pool
from meneuse.rules.errors import RuleError
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.random_tables.row_text import unrolled
from meneuse.rules.random_tables.spans import is_date, spans_of
from meneuse.rules.random_tables.table import OPEN, Column, Row, Span
from meneuse.tables import DataError

# German writes W for d, Swedish T and Polish k.
_FOREIGN = r"(?:[0-9]{0,3}w|[0-9]{1,3}[tk])(?:[3468]|1[02]|20|66|100|%)(?![0-9])"
_GROUP = rf"(?:[0-9]{{0,3}}d(?:[0-9]{{1,7}}|%)|[0-9]{{1,3}}df|(?-i:dF)|{_FOREIGN})(?:[kd][hl]?[0-9]{{1,3}}|!)?"
DIE = re.compile(rf"(?i)(?<!\w){_GROUP}(?: ?[-+−–] ?(?:{_GROUP}|[0-9]{{1,6}})){{0,9}}(?![\w%])")
_IN_WORDS = re.compile(r"(?i)^(?:([0-9]) ?)?d(?:[ée]s?(?: à)?)? ?([0-9]+)(?: faces)?$|^([0-9]) (?=d[0-9])")
_AROUND_DIE = re.compile(r"(?i)^(?:dice|die|roll|jet|dé|lancer|tirage)(?: de)? ?:? ?|[][()`]")
_LIKE_DICE = re.compile(
    r"(?i)(?<!\w)(?:[0-9]{0,3}d(?:[0-9%?]|\[[^]]{0,20}\]|[xn]\b)|[0-9]{1,3}(?:d\b| (?:dice|d[ée]s)\b|[^\W\d][0-9%])|"
    + _GROUP
    + ")"
    r"[\w%!<>=]{0,20}(?: ?[-+−–*x×/] ?[0-9][\w%!]{0,20}){0,9}"
    r"(?:.{1,20}?\b(?:keep|drop|highest|lowest|(?:dis)?advantage|garde[rz]?|meilleur|(?:dés)?avantage)\b.*)?"
)
_USUAL = {(2, 12): "2d6", (3, 18): "3d6"}
_NO_DIE = Pool(1, 1)

Spans = list[tuple[Span, ...]]


def die_in(text: str) -> str:
    """The first die in a text, such as `d%`, `Roll (2d6)`, `Dé 20` or `2W6`, or else an empty text."""
    found = DIE.search(_in_notation(text))
    return found[0] if found else ""


def _in_notation(text: str) -> str:
    return _IN_WORDS.sub(lambda found: found[3] or f"{found[1] or ''}d{found[2]}", text)


def header_die(header: str) -> str:
    """All that looks like dice in a header, so that what cannot be read is refused, and not passed over."""
    text = _in_notation(unrolled(header[:200]))
    found = list(_LIKE_DICE.finditer(text))
    is_one = len({one[0].casefold().removeprefix("1d").lstrip("d").replace("%", "100") for one in found}) == 1
    return text[found[0].start() : found[0 if is_one else -1].end()] if found else ""


def is_die(text: str) -> bool:
    """Whether a text is a die and nothing else, apart from a word like `Roll`."""
    return len(text) < 100 and DIE.fullmatch(_AROUND_DIE.sub("", unrolled(text)).strip()) is not None


@lru_cache(maxsize=64)
def ends_of(die: str) -> Span:
    """The lowest and highest totals of a die. An end that cannot be known is OPEN."""
    try:
        rolled = _rolled(die, ())
    except RuleError:
        return -OPEN, OPEN
    return -OPEN if rolled.least is None else rolled.least, OPEN if rolled.greatest is None else rolled.greatest


def unsigned(text: str, die: str) -> str:
    """Rewrite `+1` as 1 and a spreadsheet's `(1)` as -1, but only under a die with negative totals, such as Fate's."""
    if not -OPEN < ends_of(die)[0] < 0:
        return text
    return re.sub(r"^\+(?=[0-9])|(?<=[ -])\+(?=[0-9]+$)", "", re.sub(r"^\(([0-9]+)\)$", r"-\1", text))


def by_order(die: str, count: int, texts: tuple[int, ...]) -> Column | None:
    """A column that gives each total the next row, if the die is a sum with as many totals as there are rows."""
    least, greatest = ends_of(die)
    if least == 1 or greatest - least + 1 != count:
        return None
    return Column("", _rolled(die, ()), tuple(((total, total),) for total in range(least, greatest + 1)), texts)


def by_weights(weights: Sequence[int], texts: tuple[int, ...], line: int) -> Column:
    """A column on one die, of which each row has as many faces as its weight."""
    tops = list(accumulate(weights))
    if not 0 < tops[-1] <= MAX_NUMBER:
        return faulty("", texts, DataError("bad-weights", line=line, limit=MAX_NUMBER))
    spans = tuple(((top - weight + 1, top),) if weight else () for top, weight in zip(tops, weights, strict=True))
    return Column("", Pool(1, tops[-1]), spans, texts)


def by_ranges(name: str, rows: Sequence[Row], place: int, texts: tuple[int, ...], die: str, title: str) -> Column:
    """A column from the ranges in the cells at `place`. With no `die`, one in the `title` serves if it fits them."""
    spans: Spans = []
    hint = die_in(title)
    for row in rows:
        if (found := spans_of(cell := unsigned(row.cells[place], die or hint))) is None:
            code = "date-as-range" if is_date(cell) else "not-a-range"
            return faulty(name, texts, DataError(code, line=row.line, found=cell[:60]))
        spans.append(found)
    # A spreadsheet may also write a date as the days since 1900.
    serials = [row for row in rows if re.fullmatch("4[0-9]{4}", row.cells[place])]
    if serials and all(last <= 1000 or 40_000 <= first == last < 50_000 for row in spans for first, last in row):
        return faulty(name, texts, DataError("date-as-range", line=serials[0].line, found=serials[0].cells[place]))
    padded = any(re.match("0[0-9]", row.cells[place]) for row in rows)
    try:
        return by_spans(name, spans, texts, die, hint, padded)
    except RuleError:
        return faulty(name, texts, DataError("bad-formula", line=rows[0].line, found=die or hint))


def by_spans(name: str, spans: Spans, texts: tuple[int, ...], die: str, hint: str = "", padded: bool = False) -> Column:
    """A column from ranges that are already read. With no `die`, it takes the `hint` or the die that the ranges imply.

    They are `padded` if they are written like `01`, which means a d100.
    """
    spans = _with_zeros_placed(spans)
    every = [span for row in spans for span in row]
    ends = [end for span in every for end in span if abs(end) != OPEN]
    if not ends or not (die or max(ends) > 0):
        return faulty(name, texts, DataError("no-ranges", column=name))
    low, high = min(ends), max(ends)
    if not die and hint:
        least, greatest = ends_of(hint)
        has_ends = all(any(first <= end <= last for first, last in every) for end in (least, greatest))
        # One die gives the same odds as a smaller one, but several do not.
        die = hint if has_ends or (least != 1 and least <= low <= high <= greatest) else ""
    if lone := re.fullmatch("(?i)([0-9]) ?d(?:ice|[ée]s)?", die):
        die = f"{lone[1]}d6" if (low, high) == (int(lone[1]), 6 * int(lone[1])) else die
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
    """Parse a table's die.

    A d66 is a d6 for the tens and another for the units, if the ranges' `ends` are written so.
    """
    die = re.sub(r"(?i)\b([0-9]*)[wtk](?=[0-9%])", r"\1d", die)
    if digits := re.fullmatch(r"(?i)1?d(([2-8])\2{1,2})%?", die):
        sides, count = digits[2], len(digits[1])
        if all(re.fullmatch(f"[1-{sides}]{{{count}}}", str(end)) for end in ends):
            return dice.parse(
                "+".join([*(f"1d{sides}*{10**power}" for power in range(count - 1, 0, -1)), f"1d{sides}"])
            )
    rolled = dice.parse(re.sub(r"(?i)d(?:%|00)(?![0-9])", "d100", die))
    # `d6/d8` offers a choice, and `d6×d6` may be a d66.
    if rolled.label or rolled.least == rolled.greatest != 1 or re.search(r"(?i)d[0-9]+ ?[/x×*] ?[0-9]*d", die):
        raise RuleError("unexpected")
    return rolled
