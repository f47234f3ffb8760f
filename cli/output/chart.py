"""Odds, or the counts of many rolls, as bars."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, count, pairwise
from math import log10
from typing import Any

from msgspec import Struct

from meneuse.cli.language import _, _n
from meneuse.cli.output.page import Bars, Page
from meneuse.cli.wording.phrases import capital, grouped, headed, localised, number, percent
from meneuse.rules.dice import Distribution

_MOST_ROWS = 24
# So few more values are worth their own rows: 6d6 has 31.
_SPARE_ROWS = 8
_MOST_ROWS_OF_A_FIELD = 12
_MOST_TEXTS = 100
# When values must be grouped, each end with less than one chance in this many makes one row. Thicker ends are
# accepted if the rest then needs no grouping.
_THIN_END, _THICK_END = 2000, 200
# Stands for the values that were too many to be counted apart.
OVERFLOW = object()


class Summary(Struct, frozen=True):
    mean: Fraction
    median: int
    least: int
    greatest: int
    step: int = 1  # each value stands for so many, from itself up


class _Bar(Struct, frozen=True):
    label: str
    weight: int
    at_least: int | None = None


def add_charts(
    page: Page, fields: Mapping[str, Distribution[Any]], summary: Summary | None = None, measure: str = ""
) -> None:
    """`summary` is for counts whose values were rounded, and so cannot give their own. `measure` names the value."""
    value = fields["value"]
    if set(map(type, value)) == {int}:
        found = summary or Summary(value.mean, value.median, value.outcomes[0], value.outcomes[-1])
        text = _summary_text(found, endless=bool(value.omitted) and len(value) > _MOST_ROWS + _SPARE_ROWS)
        page.verdict(headed(capital(measure), text[:1].lower() + text[1:]) if measure else text)
        if "success" in fields and fields["success"].outcomes != (None,):
            chance = fields["success"].probability(True)
            page.verdict(_("Chance of success: {chance}", chance=chance_text(chance.numerator, chance.denominator)))
            page.say(f"{text}.")
            fields = {name: odds for name, odds in fields.items() if name != "success"}
    else:
        named = (pair for pair in zip(value.weights, value.outcomes, strict=True) if pair[1] is not OVERFLOW)
        weight, outcome = max(named, key=lambda pair: pair[0])
        likeliest = chance_text(weight, value.denominator)
        page.verdict(_("Most likely: {value}, {chance}", value=outcome_text(page, outcome), chance=likeliest))
    for name, odds in fields.items():
        if name == "value" or odds.outcomes != (None,):
            if name == "value":
                bars = _bars(page, odds, _MOST_TEXTS if page.gives_text else _MOST_ROWS, summary.step if summary else 1)
            else:
                page.heading(_field_heading(capital(page.word(name)), odds))
                bars = _bars(page, odds, _MOST_ROWS_OF_A_FIELD, 1)
            page.blocks.append(_chart(bars, odds.denominator, name == "value"))


def _field_heading(name: str, odds: Distribution[Any]) -> str:
    if set(map(type, odds)) != {int}:
        return name
    return _("{field}: mean {mean}", field=name, mean=number(odds.mean, 2))


def _summary_text(summary: Summary, endless: bool) -> str:
    if summary.least == summary.greatest:
        return _("Always {value}", value=number(summary.least))
    numbers = {
        "mean": number(summary.mean, 2),
        "median": number(summary.median),
        "least": number(summary.least),
        "greatest": number(summary.greatest),
    }
    if endless:
        return _("Mean {mean}, median {median}, from {least} to {greatest} before the cut", **numbers)
    return _("Mean {mean}, median {median}, from {least} to {greatest}", **numbers)


def chance_text(weight: int, whole: int) -> str:
    """Never 0% for what can happen, nor 100% for what can fail."""
    if weight * 1000 >= whole or not weight:
        text = f"{weight * 10**6 // whole / 10**4:.2f}"
        return percent(localised(">99.99" if text == "100.00" and weight < whole else text))
    times = (2 * whole + weight) // (2 * weight)
    if times < 10**9:
        return _("1 in {times}", times=grouped(times))
    exponent, fraction = divmod(log10(times), 1)
    digits, carry = f"{10**fraction:.1e}".split("e")
    return _("1 in {times}", times=f"{localised(digits)}×10^{int(exponent) + int(carry)}")


def outcome_text(page: Page, value: object) -> str:
    if value is None:
        return _("none")
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, tuple):
        return ", ".join(outcome_text(page, item) for item in value)
    if isinstance(value, int | Fraction):
        return number(value)
    return str(value) if page.gives_text else page.word(str(value))


def _bars(page: Page, odds: Distribution[Any], most: int, step: int) -> list[_Bar]:
    pairs = list(zip(odds.outcomes, odds.weights, strict=True))
    numbers = [pair for pair in pairs if type(pair[0]) is int]
    names = [pair for pair in pairs if type(pair[0]) is not int]
    bars = list(_number_bars(numbers, odds.denominator, most, step)) if numbers else []
    names.sort(key=lambda pair: pair[0] is OVERFLOW)
    shown = names if len(names) <= most + 1 else names[:most]
    bars += [_Bar(outcome_text(page, value), weight) for value, weight in shown]
    if rest := names[len(shown) :]:
        label = _("all others") if rest[-1][0] is OVERFLOW else _n("{n} other", "{n} others", len(rest))
        bars.append(_Bar(label, sum(weight for _value, weight in rest)))
    return bars


def _number_bars(pairs: Sequence[tuple[int, int]], whole: int, most: int, step: int) -> Iterator[_Bar]:
    values = [value for value, _weight in pairs]
    before = list(accumulate((weight for _value, weight in pairs), initial=0))
    cuts = range(len(values) + 1) if len(values) <= most + _SPARE_ROWS else _cuts(values, before, most)
    # A tail that was cut lies above the last value, unless the values thin out downward.
    top = whole if pairs[-1][1] <= pairs[0][1] else before[-1]
    top = top if (whole - before[-1]) * 10**8 < whole else before[-1]
    for start, stop in pairwise(cuts):
        first, last = number(values[start]), number(values[stop - 1] + step - 1)
        label = first if first == last else f"{first}{'–' if values[start] >= 0 else ' … '}{last}"
        yield _Bar(label, before[stop] - before[start], top - before[start])


def _cuts(values: list[int], before: list[int], most: int) -> list[int]:
    """Where each row starts: a thin end, then groups of a round width, then the other thin end."""
    for odds in (_THICK_END, _THIN_END):
        end = before[-1] // odds
        first, last = bisect_right(before, end) - 1, bisect_left(before, before[-1] - end) - 1
        if last - first + 3 <= most:
            spare = most - (last - first + 3)
            start = max(0, first - spare // 2)
            return sorted({0, *range(start, min(start + most - 1, len(values))), len(values)})
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if values[last] // width - values[first] // width + 3 <= most)
    edges = range(values[first] // width * width, values[last] + width + 1, width)
    return sorted({0, *(bisect_left(values, edge) for edge in edges), len(values)})


def _chart(bars: Sequence[_Bar], whole: int, titled: bool) -> Bars:
    cumulative = any(bar.at_least is not None for bar in bars)
    heading = ["", _("chance"), _("at least")]
    rows = [
        [bar.label, chance_text(bar.weight, whole), "" if bar.at_least is None else chance_text(bar.at_least, whole)]
        for bar in bars
    ]
    if not cumulative:
        heading, rows = heading[:2] if titled else [], [row[:2] for row in rows]
    return Bars(heading, rows, [bar.weight for bar in bars], numeric=cumulative)
