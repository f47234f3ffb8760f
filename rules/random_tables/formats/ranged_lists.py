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
# No usual die has a lowest total above that of 3d6.
_HIGHEST_START = 3


class Split(Struct, frozen=True, gc=False):
    """One way to read an item: as a range, the sign that sets it off, and a text.

    A range alone on its line has no text.
    """

    item: Item
    range: str
    sign: str
    text: str
    first: int
    last: int

    @property
    def is_number(self) -> bool:
        """Whether the range is written as an amount or a page's number would be."""
        return self.range.isdecimal() and self.range[0] != "0"


def splits_of(item: Item) -> list[Split]:
    """Each way to read a range at the start of an item."""
    text = item.text
    if not _STARTS_RANGE.match(text):
        return []
    splits = []
    for gap in _GAP.finditer(text, 0, _LONGEST_RANGE):
        splits += _split(item, text[: gap.start()], gap["sign"], text[gap.end() :]) if gap.end() < len(text) else []
        if splits and gap[0] in (". ", ": "):
            return splits
    return splits + _split(item, text, "", "")


def likeliest_split(item: Item) -> Split | None:
    return max(splits_of(item), key=lambda split: len(split.range), default=None)


def _splits_after(item: Item) -> list[Split]:
    """The way to read a range in brackets or at the end of an item, if there is one."""
    text = item.text
    if found := next((one for one in _BRACKETED.finditer(text) if spans_of(one[1])), None):
        return _split(item, found[1], "(", text[: found.start()] + text[found.end() :])
    gaps = (
        _GAP_BEFORE.finditer(text, max(1, len(text) - LONGEST_END))
        if re.search("[0-9]", text[-_LONGEST_RANGE:])
        else ()
    )
    gap = next((gap for gap in gaps if len(text) - gap.end() <= _LONGEST_RANGE and spans_of(text[gap.end() :])), None)
    return _split(item, text[gap.end() :], gap["sign"], text[: gap.start()]) if gap else []


def _split(item: Item, numbers: str, sign: str | None, text: str) -> list[Split]:
    spans = spans_of(numbers)
    return [Split(item, numbers, (sign or "").strip(), text, spans[0][0], spans[-1][1])] if spans else []


def are_ranged(items: Sequence[Item], die: str) -> bool:
    """Whether the items have ranges before them from the first one on.

    A doubt counts as a yes, so that it is reported.
    """
    try:
        return has_range(items[0]) and bool(ranged_rows(items, die))
    except DataError:
        return True


def has_range(item: Item) -> bool:
    """Whether an item starts with a range, or with what looks like a mistyped one."""
    return bool(splits_of(item) or _ODD_RANGE.fullmatch(item.text))


def ranged_rows(items: Sequence[Item], die: str) -> list[Row]:
    """The rows of a list that has ranges before its items.

    There are none if the numbers are amounts, as in `2 goblins`. If they may be either, it raises DataError.
    """
    items = [replace(item, text=unsigned(item.text, die)) for item in items] if ends_of(die)[0] < 0 and die else items
    every = [splits for item in items if (splits := splits_of(item))]
    # `1 - 3 rain` starts with one number or with a range, and `6 or less` may have no text: the whole list tells.
    readings = (
        [max(splits, key=lambda split: (bool(split.text), bool(split.sign), len(split.range))) for splits in every],
        [max(splits, key=lambda split: len(split.range)) for splits in every],
    )
    alone = [splits[-1] for splits in every if not splits[-1].text]
    splits = max(readings, key=_steps)
    splits = _without_strays(alone if _steps(alone) >= max(1, _steps(splits)) else splits, die, items[-1])
    if (
        not splits
        or _are_percentages(splits)
        or (len(splits) == len(items) and not any(split.text for split in splits))
    ):
        return []
    if not _are_wrapped(splits, items, die) and (2 * len(splits) <= len(items) or not _are_ranges(splits, die)):
        return []
    _refuse_misfits(splits, die)
    rows = _rows(items, splits)
    return _renumbered(rows) if splits[0].sign in (".", ")") else rows


def trailing_rows(items: Sequence[Item], die: str) -> list[Row]:
    """The rows of a list that has ranges after its items.

    `Room 1`, `rats (2-8)` and `Anne (1702-1714)` give none, since their numbers do not cover a die.
    """
    # Most lists show in their first lines that they have none.
    if not any(
        split.first < split.last or split.sign or die for item in items[:_SAMPLE] for split in _splits_after(item)
    ):
        return []
    found = [*map(_splits_after, items)]
    splits = [split for own in found for split in own]
    if (
        2 * len(splits) <= len(items)
        or _are_percentages(splits)
        or min(split.first for split in splits) > _HIGHEST_START
    ):
        return []
    if all(split.is_number for split in splits) and not _fit(splits, die or "2d6"):
        return []
    if not all(split.sign for split in splits) and not (_fit(splits, die) or _fit_any(splits)):
        return []
    if len({split.text for split in splits}) == 1 or not _are_ranges(
        [replace(split, sign="") for split in splits], die
    ):
        return []
    if not all(found):
        raise items[found.index([])].fault("no-range")
    return [Row((split.range, split.text), split.item.line, split.item.under) for split in splits]


def _are_percentages(splits: Sequence[Split]) -> bool:
    return 2 * sum(bool(re.fullmatch(r"\W?[0-9,. ]+%\W?", split.range)) for split in splits) > len(splits)


def _are_wrapped(splits: Sequence[Split], items: Sequence[Item], die: str) -> bool:
    """Whether the items are rows with wrapped lines.

    Those lines may outnumber the rows, which must then run on from the first line and not look like amounts.
    """
    if not (1 < len(splits) < len(items) and splits[0].item is items[0] and splits[0].first <= _HIGHEST_START):
        return False
    steps, pairs = _steps(splits), len(splits) - 1
    if _fit(splits, die) or all(split.sign or not split.text for split in splits):
        return 2 * steps >= pairs
    has_wraps = not any(split.text[:1].islower() for split in splits) and any(item.text[:1].islower() for item in items)
    return 2 * steps > pairs > 1 if has_wraps else steps == pairs > 2 and splits[0].first == 1


def _steps(splits: Sequence[Split]) -> int:
    """How many of the ranges start just after the one before."""
    return sum(before.last + 1 == after.first for before, after in pairwise(splits))


def _fit(splits: Sequence[Split], die: str) -> bool:
    """Whether they go from one end of the die to the other."""
    (least, greatest), low, high = (
        ends_of(die),
        min(split.first for split in splits),
        max(split.last for split in splits),
    )
    return bool(die) and low in (least, -OPEN) and high in (greatest, OPEN)


def _fit_any(splits: Sequence[Split]) -> bool:
    return any(_fit(splits, die) for die in _USUAL_DICE)


def _are_ranges(splits: Sequence[Split], die: str) -> bool:
    """Whether the numbers are ranges: a sign sets them off, they fit the die, or they mostly run on."""
    steps, pairs, are_numbers = _steps(splits), max(1, len(splits) - 1), all(split.is_number for split in splits)
    if 2 * sum(bool(split.sign) for split in splits) > len(splits):
        return bool(die or steps) or not are_numbers or splits[0].first <= _HIGHEST_START
    ordered = sorted(splits, key=lambda split: split.first)
    are_apart, lowest = all(before.last < after.first for before, after in pairwise(ordered)), ordered[0].first
    if len(splits) > 1 and (_fit(splits, die) or (die and are_apart and lowest <= ends_of(die)[0])):
        return True
    if are_numbers:
        is_die = bool(die) or (len(splits) > 3 and splits[0].first == 1) or _fit(splits, "2d6") or _fit(splits, "3d6")
        return is_die and 5 * steps >= 4 * pairs
    runs_on = 2 * max(steps, _steps(ordered) * are_apart) >= pairs
    are_spans = are_apart and all(split.first < split.last for split in splits)
    has_die_end = _fit_any(splits) or (are_spans and (lowest <= 1 or ordered[-1].last == 100))
    if 5 * steps >= 4 * pairs or (runs_on and has_die_end) or (are_apart and _fit(splits, "d100")):
        return True
    if (
        are_apart
        and lowest <= 1
        and len(splits) > 1
        and (runs_on or 2 * sum(split.is_number for split in splits) <= pairs)
    ):
        raise splits[0].item.fault("range-or-amount", splits[0].range)
    return False


def _without_strays(splits: Sequence[Split], die: str, last: Item) -> list[Split]:
    """Drop the numbers that no row needs: one that begins a wrapped line, or a page's, which stands alone."""
    firsts, lasts, greatest = (
        Counter(split.first for split in splits),
        {split.last for split in splits},
        ends_of(die)[1],
    )
    sure = [split for split in splits if split is splits[0] or (split.first - 1 in lasts and firsts[split.first] == 1)]
    have_capitals = sum(split.text[:1].isupper() - split.text[:1].islower() for split in sure) > 0
    have_text, have_signs = any(split.text for split in sure), all(split.sign for split in sure)
    kept = list(splits[:1])
    for split, after in zip(splits[1:], [*splits[2:], None], strict=False):
        wanted, is_loose = kept[-1].last + 1, split.first - 1 not in lasts
        is_spare = (
            split.item.is_line and not split.sign and (is_loose or firsts[split.first] > 1 or split.first > greatest)
        )
        if split.text:
            is_small = have_capitals and split.text[0].islower() and not DIE.match(split.text)
            interrupts = after is not None and kept[-1].first != split.first != after.first == wanted
            is_stray = is_small or (split.is_number and (interrupts or (have_signs and firsts[split.first] > 1)))
        else:
            is_out_of_turn = split.first < wanted or (split.first > wanted and wanted in firsts)
            is_stray = split.is_number and (have_text or is_out_of_turn or split.item is last)
        if not (is_spare and (is_stray or (split.is_number and is_loose and split.first > greatest))):
            kept.append(split)
    return kept


def _refuse_misfits(splits: Sequence[Split], die: str) -> None:
    """Refuse a bare number that comes twice or stands far from the others, since it may be no range after all."""
    seen, edges = set(), {edge for split in splits for edge in (split.first - 1, split.last + 1)}
    has_no_end = not die and not _fit_any(splits)
    for split in splits:
        if not split.sign and (split.first in seen or (has_no_end and split.is_number and split.first not in edges)):
            raise split.item.fault("range-or-text", split.range)
        seen.add(split.first)


def _rows(items: Sequence[Item], splits: Sequence[Split]) -> list[Row]:
    """Join each line with no range to the row above.

    Where a range is missing, a mistyped one is kept, to be refused.
    """
    waiting, last = list(reversed(splits)), None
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


def _odd_range(item: Item, before: Split | None, after: Split | None) -> str:
    if before and (not before.text or (after and _steps([before, after]))):
        return ""
    odd = _ODD_RANGE.fullmatch(item.text) or (
        after and not splits_of(item) and re.match(r"([0-9](?![0-9]*d)\S*)", item.text)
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
