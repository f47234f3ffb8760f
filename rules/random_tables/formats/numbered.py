"""The ranges before the items of a list: `1. rain`, `2-5: sun`, `6 snow`."""

import re
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from meneuse.rules.random_tables.spans import follows, spans_of
from meneuse.rules.random_tables.table import Row

_GAP = re.compile(r"(?P<sign>[.)](?: |(?=[^\W\d]))|:(?![0-9]) ?| [-–—|:=] )| ")
_ODD_RANGE = re.compile(r"([^:]{0,9}[0-9][^:]{0,9}): (.+)")
_LONGEST_RANGE = 24


class Item(Struct, frozen=True):
    text: str
    line: int
    under: tuple[str, ...] = ()


class _Cut(Struct, frozen=True):
    range: str
    sign: str
    text: str


def has_range(text: str) -> bool:
    """Or what looks like one."""
    return bool(_cuts(text) or _ODD_RANGE.fullmatch(text))


def is_set_off(text: str) -> bool:
    return any(cut.sign for cut in _cuts(text))


def ranged_rows(items: Sequence[Item], has_die: bool) -> list[Row]:
    """`2 goblins` has no range. Ranges are set off by a sign or, with none, run on from one to the next."""
    every = [_cuts(item.text) for item in items]
    if 2 * sum(map(bool, every)) <= len(items):
        return []
    # `1 - 3 rain` starts with one number or with a range: the list as a whole tells which.
    readings = (
        [max(cuts, key=lambda cut: (by_sign and bool(cut.sign), len(cut.range)), default=None) for cuts in every]
        for by_sign in (True, False)
    )
    found = max(readings, key=_steps)
    cuts = [cut for cut in found if cut]
    steps = _steps(found)
    may_be_amounts = not has_die and all(cut.range.isdecimal() and cut.range[0] != "0" for cut in cuts)
    if 2 * sum(bool(cut.sign) for cut in cuts) > len(cuts):
        if may_be_amounts and not steps and int(cuts[0].range) > 3:
            return []
    elif 5 * steps < max(1, 4 * (len(cuts) - 1)) or (may_be_amounts and (len(cuts) < 4 or cuts[0].range != "1")):
        return []
    return _renumbered(_rows(items, found)) if cuts[0].sign in (".", ")") else _rows(items, found)


def _cuts(text: str) -> list[_Cut]:
    gaps = _GAP.finditer(text, 0, _LONGEST_RANGE) if re.search("[0-9]", text[:_LONGEST_RANGE]) else ()
    cuts = (_Cut(text[: gap.start()], (gap["sign"] or "").strip(), text[gap.end() :]) for gap in gaps)
    return [cut for cut in cuts if cut.text and spans_of(cut.range)]


def _steps(found: Sequence[_Cut | None]) -> int:
    return sum(follows(before.range, after.range) for before, after in pairwise(filter(None, found)))


def _rows(items: Sequence[Item], found: Sequence[_Cut | None]) -> list[Row]:
    """A line with no range goes under the one before. One with an odd range keeps it, so that it is refused."""
    groups: list[tuple[tuple[str, str], int, list[str]]] = []
    for item, cut in zip(items, found, strict=True):
        odd = _ODD_RANGE.fullmatch(item.text)
        if cut or odd or not groups:
            cells = (cut.range, cut.text) if cut else (odd[1], odd[2]) if odd else (item.text, "")
            groups.append((cells, item.line, list(item.under)))
        else:
            groups[-1][2].append(item.text)
    return [Row(cells, line, tuple(under)) for cells, line, under in groups]


def _renumbered(rows: list[Row]) -> list[Row]:
    """A list whose numbers do not rise, such as `1. 1. 1.`, has one face for each item."""
    numbers = [row.cells[0] for row in rows]
    if not all(map(str.isdecimal, numbers)):
        return rows
    # A last 0 or 00 is the top face.
    values = [int(number) for number in (numbers if numbers[-1].strip("0") else numbers[:-1])]
    if all(before < after for before, after in pairwise(values)):
        return rows
    return [Row((str(face), row.cells[1]), row.line, row.under) for face, row in enumerate(rows, 1)]
