"""The weights of rows that have no range: `3x sun`, or a column of them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from meneuse.rules.names import fold

_BEFORE = re.compile(r"([0-9]{1,9})(?:[x×] +|× *(?![0-9])| [x×] +(?![0-9]+\b))(?=\S)", re.IGNORECASE)
_CELL = re.compile(r"(\d{1,9}(?:[.,]\d{1,6})?) ?[%x×]?")
_HEADERS = ("weight", "weights", "weighting", "poids", "ponderation", "frequency", "frequence")
_SHARES = ("chance", "chances", "probability", "probabilite", "percent", "pourcentage")


def weighed(text: str) -> tuple[int, str]:
    found = _BEFORE.match(text)
    return (int(found[1]), text[found.end() :]) if found else (1, text)


def weight_of(cell: str) -> Fraction | None:
    """An empty cell weighs 1."""
    found = _CELL.fullmatch(cell or "1")
    return Fraction(found[1].replace(",", ".")) if found else None


def heads_weights(header: str) -> bool:
    return fold(header) in _HEADERS


def are_weights(header: str, cells: Sequence[str], place: int) -> bool:
    """Numbers that say so, or percentages that come first or add up. `3 lb.` is the weight of an item."""
    filled = [cell for cell in cells if cell]
    signs = {cell[-1] for cell in filled}
    if heads_weights(header):
        return 2 * sum(bool(re.fullmatch(r"[-+\d.,eE]+ ?[%x×]?", cell)) for cell in filled) > len(filled)
    weights = [weight for cell in filled if (weight := weight_of(cell)) is not None]
    is_share = signs == {"%"} or header == "%" or fold(header) in _SHARES
    adds_up = any(19 * whole <= 20 * sum(weights) <= 21 * whole for whole in (1, 100))
    says_so = signs <= set("x×") or (signs == {"%"} and not place)
    return len(weights) == len(cells) > 0 and (says_so or (is_share and adds_up))


def in_faces(weights: Sequence[Fraction]) -> list[int]:
    scale = lcm(*(weight.denominator for weight in weights))
    return [int(weight * scale) for weight in weights]
