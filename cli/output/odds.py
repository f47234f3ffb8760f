"""`--odds`: the distribution of a rule's value, and of the other fields that its command names."""

import sys
from collections.abc import Iterator
from fractions import Fraction
from math import gcd, prod
from typing import Any

from msgspec import Struct

from meneuse.cli.declare.call import Call
from meneuse.cli.language import _
from meneuse.cli.output import envelope
from meneuse.cli.output.page import Page
from meneuse.rules.dice import Distribution

Fields = dict[str, Distribution[Any]]

_SMALL_PRIMES = (2, 3, 5, 7, 11, 13, 17, 19)


class Chance(Struct, gc=False):
    value: Any
    p: float
    exact: str


class FieldOdds(Struct):
    outcomes: list[Chance]
    mean: float | None
    omitted: float


def in_order(odds: Distribution[Any], words: Any) -> Distribution[Any]:
    """Numbers rise, names keep the order of their words, and null comes last."""
    if is_numeric(odds):
        return odds
    places = {word: place for place, word in enumerate(words)}

    def rank(pair: tuple[Any, int]) -> tuple[int, Any]:
        value, weight = pair
        if value is None:
            return 3, 0
        if isinstance(value, int | Fraction):
            return 0, not value if isinstance(value, bool) else value
        if isinstance(value, tuple) and len(value) == 1 and isinstance(value[0], int):
            return 0, value[0]  # the damage to a lone target
        return (1, places[value]) if value in places else (2, -weight)

    pairs = sorted(zip(odds.outcomes, odds.weights, strict=True), key=rank)
    return Distribution([value for value, _weight in pairs], [weight for _value, weight in pairs], odds.denominator)


def is_numeric(odds: Distribution[Any]) -> bool:
    return set(map(type, odds)) == {int}


def bare_odds(fields: Fields, start: str = "") -> str:
    chances = _chances(fields["value"])
    return "".join(f"{start}{','.join(envelope.bare(one.value).splitlines())}\t{one.exact}\n" for one in chances)


def odds_document(call: Call, fields: Fields) -> envelope.Document:
    found = {
        name: FieldOdds(list(_chances(odds)), _plain(odds.mean) if is_numeric(odds) else None, _plain(odds.omitted))
        for name, odds in fields.items()
    }
    return {**envelope.heading(call), "odds": found}


def odds_page(call: Call, fields: Fields) -> Page:
    from meneuse.cli.output.chart import add_charts
    from meneuse.cli.output.view import blank_page

    page = blank_page(call)
    add_charts(page, fields, measure=page.word("value") if "value" in call.node.command.words else "")
    add_odds_notes(page, call, fields["value"].omitted)
    return page


def add_odds_notes(page: Page, call: Call, omitted: Fraction) -> None:
    from meneuse.cli.output.chart import chance_text
    from meneuse.cli.output.view import add_notes, warn_of_assumptions

    if omitted:
        chance = chance_text(omitted.numerator, omitted.denominator)
        page.note(_("The endless tail is cut, which leaves out {chance}.", chance=chance))
    warn_of_assumptions(page, call)
    add_notes(page, call, None)


def _plain(value: Fraction) -> float:
    return value.numerator if value.denominator == 1 else float(value)


def _chances(odds: Distribution[Any]) -> Iterator[Chance]:
    """Reducing and writing long fractions is most of the work for many dice, so nothing is done twice."""
    whole = odds.denominator
    small = prod(_SMALL_PRIMES)
    # With only small primes in the denominator, a short part of it usually gives the common factor.
    probe = gcd(whole, small**24) if pow(small, whole.bit_length(), whole) == 0 else whole
    primes = gcd(probe, small)
    written: dict[int, tuple[float, str]] = {whole: (1, "1")}
    denominators: dict[int, str] = {}
    most_digits = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        for value, weight in zip(odds.outcomes, odds.weights, strict=True):
            if (known := written.get(weight)) is None:
                common = gcd(weight, probe)
                if probe != whole and gcd(weight // common, primes) > 1:
                    common = gcd(weight, whole)
                if common not in denominators:
                    denominators[common] = str(whole // common)
                known = written[weight] = (weight / whole, f"{weight // common}/{denominators[common]}")
            yield Chance(value, *known)
    finally:
        sys.set_int_max_str_digits(most_digits)
