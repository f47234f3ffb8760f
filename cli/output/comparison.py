"""The odds of each value of a range, as one table."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from meneuse.cli.declare.call import Call
from meneuse.cli.language import _
from meneuse.cli.output import layout
from meneuse.cli.output.chart import chance_text, outcome_text
from meneuse.cli.output.odds import Fields, add_odds_notes, in_order, is_numeric
from meneuse.cli.output.page import Grid, Page
from meneuse.cli.output.view import blank_page
from meneuse.cli.reading.ranges import Range
from meneuse.cli.terminal import Terminal
from meneuse.cli.wording.phrases import listed, localised, number, percent
from meneuse.rules.dice import Distribution

# With more outcomes than this, they do not each get a column.
_FEW_NUMBERS, _FEW_NAMES = 4, 8

Rows = Sequence[Distribution[Any]]


class _Column(Struct, frozen=True):
    heading: str
    cells: Sequence[str]


def comparison_page(call: Call, compared: Range, rows: Sequence[Fields], terminal: Terminal) -> Page:
    page, label = blank_page(call), compared.parameter.label
    values = [localised(compared.text(value)) for value in compared.values]
    page.verdict(_("Odds for {name} from {first} to {last}", name=label, first=values[0], last=values[-1]))
    (_value, answers), *others = ((name, [fields[name] for fields in rows]) for name in rows[0])
    columns = [_Column(label, values), *_of_value(page, answers, call)]
    groups = {name: _of_field(page, name, odds, call) for name, odds in others if any(map(_is_known, odds))}
    left_out = []
    for name, group in sorted(groups.items(), key=lambda named: len(named[1]) > 1):
        if group and _fit([*columns, *group], terminal):
            columns += group
        else:
            left_out.append(page.word(name))
    body = list(zip(*(column.cells for column in columns), strict=True))
    page.blocks.append(Grid([column.heading for column in columns], body, numeric=True))
    if left_out:
        page.note(_("--json, or one value alone, also gives: {fields}.", fields=listed(left_out)))
    add_odds_notes(page, call, max(odds.omitted for odds in answers))
    return page


def _fit(columns: Sequence[_Column], terminal: Terminal) -> bool:
    """With their headings wrapped."""
    return sum(layout.widest_word([one.heading, *one.cells]) + layout.GAP for one in columns) <= terminal.width


def _is_known(odds: Distribution[Any]) -> bool:
    return odds.outcomes != (None,)


def _of_value(page: Page, rows: Rows, call: Call) -> list[_Column]:
    if "value" in call.node.command.words:
        return _of_field(page, "value", rows, call)
    outcomes = _outcomes(rows, call)
    if all(isinstance(outcome, tuple) and set(map(type, outcome)) <= {int} for outcome in outcomes):
        return [_means(_("mean total"), [odds.map(sum) for odds in rows])]
    names = [outcome for outcome in outcomes if type(outcome) is not int]
    if len(names) > _FEW_NAMES:
        best = [max(odds, key=odds.probability) for odds in rows]
        chances = [_chance(odds, outcome) for odds, outcome in zip(rows, best, strict=True)]
        return [_Column(_("most likely"), [outcome_text(page, one) for one in best]), _Column(_("chance"), chances)]
    if names and len(outcomes) <= max(len(names), _FEW_NUMBERS):
        return _chances(page, rows, outcomes)
    numbers = [_numbers(odds) for odds in rows] if names else rows
    mean = _means(_("mean"), numbers)
    if 1 < len(outcomes) <= _FEW_NUMBERS:
        return [*_chances(page, rows, outcomes), mean]
    spread = [
        _Column(_("median"), [number(odds.median) if odds else "" for odds in numbers]),
        _Column("min", [number(odds.outcomes[0]) if odds else "" for odds in numbers]),
        _Column("max", [number(odds.outcomes[-1]) if odds else "" for odds in numbers]),
    ]
    endless = any(odds.omitted for odds in rows)
    return [*_chances(page, rows, names), mean, *spread[: 1 if endless else None]]


def _of_field(page: Page, name: str, rows: Rows, call: Call) -> list[_Column]:
    if all(map(is_numeric, rows)):
        return [_means(_("mean {field}", field=page.word(name)), rows)]
    outcomes = [outcome for outcome in _outcomes(rows, call) if outcome is not None]
    if all(isinstance(outcome, bool) for outcome in outcomes):
        return [_Column(page.word(name), [_chance(odds, True) for odds in rows])]
    return _chances(page, rows, outcomes) if all(isinstance(outcome, str) for outcome in outcomes) else []


def _outcomes(rows: Rows, call: Call) -> tuple[Any, ...]:
    found = {outcome: 1 for odds in rows for outcome in odds}
    return in_order(Distribution.of(found, len(found)), call.node.command.words).outcomes


def _numbers(odds: Distribution[Any]) -> Distribution[int]:
    weights = {value: weight for value, weight in zip(odds, odds.weights, strict=True) if type(value) is int}
    return Distribution.of(weights, sum(weights.values()))


def _means(heading: str, rows: Rows) -> _Column:
    return _Column(heading, [localised(f"{float(odds.mean):.2f}") if odds else "" for odds in rows])


def _chances(page: Page, rows: Rows, outcomes: Sequence[object]) -> list[_Column]:
    return [_Column(outcome_text(page, outcome), [_chance(odds, outcome) for odds in rows]) for outcome in outcomes]


def _chance(odds: Distribution[Any], outcome: object) -> str:
    """A column has no room for “1 in 10,940”."""
    chance = odds.probability(outcome)
    if 0 < chance * 1000 < 1:
        return percent(localised(f"{float(chance):.2%}"[:-1] if chance * 10_000 >= 1 else "<0.01"))
    return chance_text(chance.numerator, chance.denominator)
