"""The ranges of the items of a list, before them (`1. rain`, `2-5: sun`, `6 snow`) or after them (`sun (2-5)`)."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.random_tables.columns import DIE, ends_of, unsigned
from meneuse.rules.random_tables.formats.items import GAP_BEFORE_NUMBER, LONGEST_END, Item, joined
from meneuse.rules.random_tables.spans import spans_of
from meneuse.rules.random_tables.table import OPEN, Row
from meneuse.tables import DataError

# Most items are spared the search.
_STARTS_RANGE = re.compile(r"(?i)\W*+(?:(?:de|from|up to|over|above|under|below|\w+ than|\w+ de|jusqu.à) ?)?-?[0-9]")
_GAP = re.compile(r"(?P<sign>[.)\]](?: |(?=[^\W\d]))|:(?![0-9]) ?| [-–—|:=] | ?\.{3,99}+(?![0-9]) ?)| ")
_GAP_BEFORE = re.compile(GAP_BEFORE_NUMBER)
_BRACKETED = re.compile(r"(?<=[^[]) ?[(\[{](?:on (?:an? )?|sur (?:un )?)?([^][(){}]{1,24})[)\]}](?:\.$)?")
_ODD_RANGE = re.compile(r"(?![^:]{0,9}[dD][0-9])([^:]{0,9}[0-9][^:]{0,9}): (.+)")
_LONGEST_RANGE = 24
_SAMPLE = 100
_USUAL_DICE = ("d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6", "3d6")
# That of 3d6.
_HIGHEST_START = 3


class Cut(Struct, frozen=True, gc=False):
    """An item as a range, the sign that sets it off, and its text. A range on a line of its own has no text."""

    item: Item
    range: str
    sign: str
    text: str
    first: int
    last: int

    @property
    def is_number(self) -> bool:
        """As an amount or a page's number would be written."""
        return self.range.isdecimal() and self.range[0] != "0"


def cuts_of(item: Item) -> list[Cut]:
    """Each way to read a range at its start."""
    text = item.text
    if not _STARTS_RANGE.match(text):
        return []
    cuts = []
    for gap in _GAP.finditer(text, 0, _LONGEST_RANGE):
        cuts += _cut(item, text[: gap.start()], gap["sign"], text[gap.end() :]) if gap.end() < len(text) else []
        if cuts and gap[0] in (". ", ": "):
            return cuts
    return cuts + _cut(item, text, "", "")


def likeliest_cut(item: Item) -> Cut | None:
    return max(cuts_of(item), key=lambda cut: len(cut.range), default=None)


def _cuts_after(item: Item) -> list[Cut]:
    text = item.text
    if found := next((one for one in _BRACKETED.finditer(text) if spans_of(one[1])), None):
        return _cut(item, found[1], "(", text[: found.start()] + text[found.end() :])
    gaps = (
        _GAP_BEFORE.finditer(text, max(1, len(text) - LONGEST_END))
        if re.search("[0-9]", text[-_LONGEST_RANGE:])
        else ()
    )
    gap = next((gap for gap in gaps if len(text) - gap.end() <= _LONGEST_RANGE and spans_of(text[gap.end() :])), None)
    return _cut(item, text[gap.end() :], gap["sign"], text[: gap.start()]) if gap else []


def _cut(item: Item, numbers: str, sign: str | None, text: str) -> list[Cut]:
    spans = spans_of(numbers)
    return [Cut(item, numbers, (sign or "").strip(), text, spans[0][0], spans[-1][1])] if spans else []


def are_ranged(items: Sequence[Item], die: str) -> bool:
    """Whether they have ranges before them from the first on, or may have."""
    try:
        return has_range(items[0]) and bool(ranged_rows(items, die))
    except DataError:
        return True


def has_range(item: Item) -> bool:
    """Or what looks like one."""
    return bool(cuts_of(item) or _ODD_RANGE.fullmatch(item.text))


def ranged_rows(items: Sequence[Item], die: str) -> list[Row]:
    """None if the numbers before the items are amounts, as in `2 goblins`. If they may be either, it raises."""
    items = [replace(item, text=unsigned(item.text, die)) for item in items] if ends_of(die)[0] < 0 and die else items
    every = [cuts for item in items if (cuts := cuts_of(item))]
    # `1 - 3 rain` starts with one number or with a range, and `6 or less` may have no text: the whole list tells.
    readings = (
        [max(cuts, key=lambda cut: (bool(cut.text), bool(cut.sign), len(cut.range))) for cuts in every],
        [max(cuts, key=lambda cut: len(cut.range)) for cuts in every],
    )
    alone = [cuts[-1] for cuts in every if not cuts[-1].text]
    cuts = max(readings, key=_steps)
    cuts = _without_strays(alone if _steps(alone) >= max(1, _steps(cuts)) else cuts, die, items[-1])
    if not cuts or _are_percentages(cuts) or (len(cuts) == len(items) and not any(cut.text for cut in cuts)):
        return []
    if not _are_wrapped(cuts, items, die) and (2 * len(cuts) <= len(items) or not _are_ranges(cuts, die)):
        return []
    _refuse_misfits(cuts, die)
    rows = _rows(items, cuts)
    return _renumbered(rows) if cuts[0].sign in (".", ")") else rows


def trailing_rows(items: Sequence[Item], die: str) -> list[Row]:
    """`Room 1`, `rats (2-8)` and `Anne (1702-1714)` have no range, since theirs do not cover a die."""
    # Most lists show in their first lines that they have none.
    if not any(cut.first < cut.last or cut.sign or die for item in items[:_SAMPLE] for cut in _cuts_after(item)):
        return []
    found = [*map(_cuts_after, items)]
    cuts = [cut for own in found for cut in own]
    if 2 * len(cuts) <= len(items) or _are_percentages(cuts) or min(cut.first for cut in cuts) > _HIGHEST_START:
        return []
    if all(cut.is_number for cut in cuts) and not _fit(cuts, die or "2d6"):
        return []
    if not all(cut.sign for cut in cuts) and not (_fit(cuts, die) or _fit_any(cuts)):
        return []
    if len({cut.text for cut in cuts}) == 1 or not _are_ranges([replace(cut, sign="") for cut in cuts], die):
        return []
    if not all(found):
        raise items[found.index([])].fault("no-range")
    return [Row((cut.range, cut.text), cut.item.line, cut.item.under) for cut in cuts]


def _are_percentages(cuts: Sequence[Cut]) -> bool:
    return 2 * sum(bool(re.fullmatch(r"\W?[0-9,. ]+%\W?", cut.range)) for cut in cuts) > len(cuts)


def _are_wrapped(cuts: Sequence[Cut], items: Sequence[Item], die: str) -> bool:
    """Wrapped lines may outnumber the rows, which must then run on from the first line and not look like amounts."""
    if not (1 < len(cuts) < len(items) and cuts[0].item is items[0] and cuts[0].first <= _HIGHEST_START):
        return False
    steps, pairs = _steps(cuts), len(cuts) - 1
    if _fit(cuts, die) or all(cut.sign or not cut.text for cut in cuts):
        return 2 * steps >= pairs
    has_wraps = not any(cut.text[:1].islower() for cut in cuts) and any(item.text[:1].islower() for item in items)
    return 2 * steps > pairs > 1 if has_wraps else steps == pairs > 2 and cuts[0].first == 1


def _steps(cuts: Sequence[Cut]) -> int:
    return sum(before.last + 1 == after.first for before, after in pairwise(cuts))


def _fit(cuts: Sequence[Cut], die: str) -> bool:
    """Whether they go from one end of the die to the other."""
    (least, greatest), low, high = ends_of(die), min(cut.first for cut in cuts), max(cut.last for cut in cuts)
    return bool(die) and low in (least, -OPEN) and high in (greatest, OPEN)


def _fit_any(cuts: Sequence[Cut]) -> bool:
    return any(_fit(cuts, die) for die in _USUAL_DICE)


def _are_ranges(cuts: Sequence[Cut], die: str) -> bool:
    """Ranges are set off by a sign or, with none, fit the die or mostly run on from one to the next."""
    steps, pairs, are_numbers = _steps(cuts), max(1, len(cuts) - 1), all(cut.is_number for cut in cuts)
    if 2 * sum(bool(cut.sign) for cut in cuts) > len(cuts):
        return bool(die or steps) or not are_numbers or cuts[0].first <= _HIGHEST_START
    ordered = sorted(cuts, key=lambda cut: cut.first)
    are_apart, lowest = all(before.last < after.first for before, after in pairwise(ordered)), ordered[0].first
    if len(cuts) > 1 and (_fit(cuts, die) or (die and are_apart and lowest <= ends_of(die)[0])):
        return True
    if are_numbers:
        is_die = bool(die) or (len(cuts) > 3 and cuts[0].first == 1) or _fit(cuts, "2d6") or _fit(cuts, "3d6")
        return is_die and 5 * steps >= 4 * pairs
    runs_on = 2 * max(steps, _steps(ordered) * are_apart) >= pairs
    are_spans = are_apart and all(cut.first < cut.last for cut in cuts)
    has_die_end = _fit_any(cuts) or (are_spans and (lowest <= 1 or ordered[-1].last == 100))
    if 5 * steps >= 4 * pairs or (runs_on and has_die_end) or (are_apart and _fit(cuts, "d100")):
        return True
    if are_apart and lowest <= 1 and len(cuts) > 1 and (runs_on or 2 * sum(cut.is_number for cut in cuts) <= pairs):
        raise cuts[0].item.fault("range-or-amount", cuts[0].range)
    return False


def _without_strays(cuts: Sequence[Cut], die: str, last: Item) -> list[Cut]:
    """A wrapped line may begin with a number, and a page's stands alone. Either is one that no row needs."""
    firsts, lasts, greatest = Counter(cut.first for cut in cuts), {cut.last for cut in cuts}, ends_of(die)[1]
    sure = [cut for cut in cuts if cut is cuts[0] or (cut.first - 1 in lasts and firsts[cut.first] == 1)]
    have_capitals = sum(cut.text[:1].isupper() - cut.text[:1].islower() for cut in sure) > 0
    have_text, have_signs = any(cut.text for cut in sure), all(cut.sign for cut in sure)
    kept = list(cuts[:1])
    for cut, after in zip(cuts[1:], [*cuts[2:], None], strict=False):
        wanted, is_loose = kept[-1].last + 1, cut.first - 1 not in lasts
        is_spare = cut.item.is_line and not cut.sign and (is_loose or firsts[cut.first] > 1 or cut.first > greatest)
        if cut.text:
            is_small = have_capitals and cut.text[0].islower() and not DIE.match(cut.text)
            interrupts = after is not None and kept[-1].first != cut.first != after.first == wanted
            is_stray = is_small or (cut.is_number and (interrupts or (have_signs and firsts[cut.first] > 1)))
        else:
            is_out_of_turn = cut.first < wanted or (cut.first > wanted and wanted in firsts)
            is_stray = cut.is_number and (have_text or is_out_of_turn or cut.item is last)
        if not (is_spare and (is_stray or (cut.is_number and is_loose and cut.first > greatest))):
            kept.append(cut)
    return kept


def _refuse_misfits(cuts: Sequence[Cut], die: str) -> None:
    """A bare number that comes twice, or that stands far from the others, may be no range after all."""
    seen, edges = set(), {edge for cut in cuts for edge in (cut.first - 1, cut.last + 1)}
    has_no_end = not die and not _fit_any(cuts)
    for cut in cuts:
        if not cut.sign and (cut.first in seen or (has_no_end and cut.is_number and cut.first not in edges)):
            raise cut.item.fault("range-or-text", cut.range)
        seen.add(cut.first)


def _rows(items: Sequence[Item], cuts: Sequence[Cut]) -> list[Row]:
    """A line with no range belongs to the row above. Where one is missing, an odd range is kept, to be refused."""
    waiting, last = list(reversed(cuts)), None
    groups: list[tuple[str, Item, list[Item]]] = []
    for item in items:
        if waiting and waiting[-1].item is item:
            last = waiting.pop()
            groups.append((last.range, replace(item, text=last.text), []))
        elif (odd := _odd_range(item, last, waiting[-1] if waiting else None)) or not groups:
            groups.append((odd or item.text, item, []))
        else:
            groups[-1][2].append(item)
    whole = [(numbers, joined(item, _without_numbers(item, below))) for numbers, item, below in groups]
    for numbers, item in whole:
        if not item.text:
            raise item.fault("no-text", numbers)
    return [Row((numbers, item.text), item.line, item.under) for numbers, item in whole]


def _without_numbers(row: Item, below: list[Item]) -> list[Item]:
    """A number alone on its line is a page's, unless the row has no other text."""
    return [item for item in below if not (item.is_line and item.text.isdecimal())] or ([] if row.text else below)


def _odd_range(item: Item, before: Cut | None, after: Cut | None) -> str:
    if before and (not before.text or (after and _steps([before, after]))):
        return ""
    odd = _ODD_RANGE.fullmatch(item.text) or (
        after and not cuts_of(item) and re.match(r"([0-9](?![0-9]*d)\S*)", item.text)
    )
    return odd[1] if odd else ""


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
