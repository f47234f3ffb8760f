"""Plain text that has several rows on each line: `1 Anna 4 Dirk`."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from meneuse.rules.random_tables.columns import DIE, die_in, ends_of
from meneuse.rules.random_tables.formats.cells import cover_a_die
from meneuse.rules.random_tables.formats.items import Item
from meneuse.rules.random_tables.spans import spans_of

_RANGE = re.compile(r"(?<![^ ])([0-9]{1,4}(?: ?[-–—] ?[0-9]{1,4}|\+)?)([.):]?) (?=(\S))")


def one_row_a_line(items: Sequence[Item], header: str) -> Sequence[Item]:
    """Take the lines apart into rows, but only if their ranges run on, down or across, through every line."""
    if not items or len(_RANGE.findall(items[0].text, 0, 1000)) < 2:
        return items
    lines = [(item, found) for item in items if (found := list(_RANGE.finditer(item.text))) and not found[0].start()]
    die = die_in(header)
    starts = _starts([found for _item, found in lines], ends_of(die)[1])
    inner = [one for found in starts for one in found[1:]]
    words = header.split()
    is_doubled = sum(bool(DIE.fullmatch(word)) for word in words) > 1 or 0 < 2 * len(set(words)) <= len(words)
    # `1 Ogre and 2 orcs` is one row.
    are_rows = is_doubled or all(
        one[2] or not one[3].islower() or (die and lines[0][1][0][3].islower()) for one in inner
    )
    if are_rows and all(starts) and len(inner) > 1 - is_doubled:
        if len(lines) < len(items):
            raise items[0].fault("side-by-side")
        rows = [
            (spans_of(one[1]) or (), replace(item, text=item.text[one.start() : end].rstrip(" |")))
            for (item, _found), found in zip(lines, starts, strict=True)
            for one, end in zip(found, [*(one.start() for one in found[1:]), None], strict=True)
        ]
        return [item for _spans, item in sorted(rows, key=lambda row: row[0])]
    seconds = [found[1][1] for _item, found in lines if found[1:]]
    if 2 * len(seconds) > len(lines) and (is_doubled or cover_a_die(seconds)):
        raise items[0].fault("side-by-side")
    return items


def _starts(lines: Sequence[list[re.Match[str]]], greatest: int) -> list[list[re.Match[str]]]:
    """Where the rows start on each line. The next row is on the line below, on the same one, or atop a new strip."""
    spans = [{own[0][0]: (own[0][1], one) for one in found[::-1] if (own := spans_of(one[1]))} for found in lines]
    starts: list[list[re.Match[str]]] = [[] for _found in lines]
    at, wanted = 0, next(reversed(spans[0]), greatest + 1) if spans else greatest + 1
    while wanted <= greatest:
        for place in ((at + 1) % len(lines), at, 0):
            last, one = spans[place].get(wanted, (0, None))
            if one and (one.start() > starts[place][-1].end() if starts[place] else not one.start()):
                break
        else:
            break
        starts[place].append(one)
        at, wanted = place, last + 1
    return starts
