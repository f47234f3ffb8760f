"""The weights of rows that have no range: `3x sun`, `70% rain`, `rain (70%)`, or a column of them."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import lcm

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.names import fold, words_of
from meneuse.rules.random_tables.columns import by_order, by_weights
from meneuse.rules.random_tables.formats.cells import run_on
from meneuse.rules.random_tables.formats.items import GAP_BEFORE_NUMBER, LONGEST_END, Item
from meneuse.rules.random_tables.spans import spans_of
from meneuse.rules.random_tables.table import Column
from meneuse.tables import DataError

_BEFORE = re.compile(r"([0-9]{1,9})(?:[x×] +|× *(?![0-9])| [x×] +(?![0-9]+\b))(?=\S)", re.IGNORECASE)
_CELL = re.compile(r"(\d{1,9}(?:[.,]\d{1,9})?)(?: ?[%x×]| ?(?:/|in|sur) ?(100|[1-9]\d?))?")
_SHARE = r"~?(?P<share>[0-9]{1,3}(?:[.,][0-9]{1,6})?) ?%"
_CHANCE = r"(?: (?:de )?chances?)?"
_SHARE_BEFORE = re.compile(rf"[(\[]?{_SHARE}[)\]]?+ ?+(?:[-–—:=,|] ?+(?![0-9]{{1,3}} ?%))?(?=[^-–])")
_SHARE_IN_BRACKETS = re.compile(rf"(?<=\S) ?[(\[{{]{_SHARE}{_CHANCE}[)\]}}](?:\.$)?")
# In `up by 10%` and `speed -10%` it is part of the text.
_SHARE_AFTER = re.compile(rf"(?<=\S)(?<! by| of| to| de)(?<! à)(?:{GAP_BEFORE_NUMBER}){_SHARE}{_CHANCE}\.?$")
_MASS = re.compile("weights?|poids")
_WEIGHTS = re.compile("weights?|poids|weighting|ponderation|frequency|frequence")
_ODDS = re.compile("(?:de)?chances?|proba(?:bility|bilities|bilites?)?|odds|likelihood|percent(?:age)?|pourcentage")
_OF_GEAR = {"cost", "price", "value", "gp", "damage", "cout", "prix", "valeur", "po", "degats", "dommages"}
_PRICE = re.compile(r"[0-9] ?(?:[cspg]p|p[oacp]|[€$£L])$")


class Weighed(Struct, frozen=True):
    """The texts of some items without their weights, and how many faces each has."""

    texts: list[str]
    faces: list[int]
    doubt: DataError | None = None
    warning: DataError | None = None

    def column(self, die: str, texts: tuple[int, ...], line: int) -> Column:
        """A `die` above the items counts only if they have no weights."""
        in_order = by_order(die, len(self.faces), texts) if set(self.faces) == {1} else None
        return in_order or by_weights(self.faces, texts, line)


def has_weight(text: str) -> bool:
    return _BEFORE.match(text) is not None


def share_of(text: str) -> tuple[Fraction, str] | None:
    """The percentage in a text, with the rest of that text. That of a line `Total` counts as 0."""
    if "%" not in text:
        return None
    end = max(0, len(text) - LONGEST_END)
    found = _SHARE_BEFORE.match(text) or _SHARE_IN_BRACKETS.search(text) or _SHARE_AFTER.search(text, end)
    if not found:
        return None
    rest = text[: found.start()] + text[found.end() :]
    return Fraction(0 if fold(rest) == "total" else found["share"].replace(",", ".")), rest


def weighed(items: Sequence[Item]) -> Weighed:
    """Read the weights of some items.

    A few percentages among many items are only text, as are all if any item has a `3x`.
    """
    times = [_BEFORE.match(item.text) for item in items]
    if any(times):
        texts = [item.text[one.end() if one else 0 :] for item, one in zip(items, times, strict=True)]
        return Weighed(texts, [int(one[1]) if one else 1 for one in times])
    even = Weighed([item.text for item in items], [1] * len(items))
    found = [share_of(item.text) for item in items]
    shares = [share[0] for share in found if share]
    if len(items) < 2 or (4 * len(shares) < len(items) and not (len(shares) > 2 and sum(shares) == 100)):
        return even
    if not all(found):
        return replace(even, doubt=items[found.index(None)].fault("no-percentage"))
    if not adds_up(shares) and not all(_SHARE_BEFORE.match(item.text) for item in items):
        return replace(even, doubt=items[0].fault("odds-or-text", total=sum(shares)))
    return Weighed([share[1] for share in found if share], in_faces(shares), warning=off_total(shares, items[0].line))


def adds_up(shares: Sequence[Fraction], whole: int = 100) -> bool:
    """Whether some shares come to the whole, give or take a twentieth for their rounding."""
    return 19 * whole <= 20 * sum(shares) <= 21 * whole


def off_total(shares: Sequence[Fraction], line: int) -> DataError | None:
    """The warning for percentages that rounding cannot explain."""
    is_whole = abs(sum(shares, Fraction()) - 100) <= min(5, len(shares) / 2)
    return None if is_whole else DataError("not-100", line=line, total=sum(shares))


def weight_of(cell: str) -> Fraction | None:
    found = _CELL.fullmatch(cell)
    return Fraction(found[1].replace(",", ".")) / int(found[2] or 1) if found else None


def heads_weights(header: str) -> bool:
    return bool(_WEIGHTS.fullmatch(fold(header)))


def heads_odds(header: str) -> bool:
    return header == "%" or bool(_ODDS.fullmatch(fold(header)))


def are_percentages(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell.strip("-–—")]
    return 2 * sum(cell[-1] == "%" and weight_of(cell) is not None for cell in filled) > len(filled)


def are_weights(header: str, cells: Sequence[str], place: int) -> bool:
    """Whether a column has weights: its header says so, or its percentages come first or add up. `3 lb.` is not one."""
    filled = [cell for cell in cells if cell.strip("-–—")]
    if heads_weights(header):
        return 2 * sum(bool(re.fullmatch(r"[-+\d.,eE]+ ?[%x×]?", cell)) for cell in filled) > len(filled)
    weights = [weight for cell in filled if (weight := weight_of(cell)) is not None]
    has_ranges = (spans_of(cell) for cell in filled if weight_of(cell) is None)
    if not weights or 2 * len(weights) < len(filled) or any(has_ranges):
        return False
    if are_percentages(cells):
        return not place or not header or heads_odds(header) or adds_up(weights)
    if heads_odds(header):
        return place > 0 or adds_up(weights) or not run_on(cells)
    return len(weights) == len(cells) and all(cell[-1] in "x×" for cell in cells)


def looks_like_odds(header: str, cells: Sequence[str]) -> bool:
    return heads_odds(header) or (heads_weights(header) and not _MASS.fullmatch(fold(header))) or are_percentages(cells)


def may_be_mass(header: str, headers: Sequence[str], cells: Sequence[str]) -> bool:
    """Beside a price, `Weight` is as likely to be in pounds. The `cells` are those of a row."""
    is_gear = any(_OF_GEAR.intersection(words_of(other)) for other in headers) or any(map(_PRICE.search, cells))
    return bool(_MASS.fullmatch(fold(header))) and is_gear


def in_faces(weights: Sequence[Fraction]) -> list[int]:
    scale = lcm(*(weight.denominator for weight in weights))
    return [int(weight * scale) for weight in weights]
