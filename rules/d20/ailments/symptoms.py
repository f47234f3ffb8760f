"""How a poison's or a disease's effect and times are written, in either language."""

import re
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.abilities import NAMES, Ability
from meneuse.rules.duration import Duration, unit_named
from meneuse.rules.limits import MAX_ROUNDS
from meneuse.rules.names import fold, words_of
from meneuse.tables import DataError

_LONGEST = 200
_AMOUNT = r"[0-9]{0,3}d[1-9][0-9]{0,2}(?: ?[-+] ?[0-9]{1,3}(?![0-9d]))?|[0-9]{1,4}"
# `1d2+1 str` is one loss, and `1d2 str + 1 con` two.
_AND = r"[,;&]|\b(?:and|et|plus)\b|(?<![0-9])(?<![0-9] )\+"
_NOTHING = ("none", "aucun", "aucune", "rien", "0", "")
_IDLE = {"damage", "ability", "point", "points", "of", "temporary", "de", "d", "en", "degat", "degats"}
_IDLE |= {"affaiblissement", "temporaire"}
_DRAIN = {"drain", "drained", "diminution", "permanente", "permanent"}
_EVERY = {"once": "", "unefois": "", "daily": "d", "quotidien": "d", "quotidienne": "d"}
_EVERY |= {"weekly": "w", "hebdomadaire": "w", "hourly": "h", "horaire": "h"}


class Span(Struct, frozen=True):
    """So many of a `unit`. `count` is a number or dice."""

    count: str
    unit: Duration


class Frequency(Struct, frozen=True):
    """A save each `period`, so many `times`, or with no end."""

    period: Duration
    times: int | None


class Loss(Struct, frozen=True):
    """`amount` is a number or dice."""

    amount: str
    of: Ability | Literal["hp"]
    drain: bool = False


class Symptom(Struct, frozen=True):
    """A condition, by any of its names."""

    condition: str
    lasts: Span | None = None


Harms = tuple[Loss | Symptom, ...]


@lru_cache(maxsize=256)
def span_of(text: str) -> Span | None:
    """From `10 min`, `1d3 days` or `none`."""
    if fold(text) in (*_NOTHING, "immediate", "immediat"):
        return None
    if not (span := _span(text.strip().lower())):
        raise DataError("bad-time", found=text)
    return span


def _span(text: str) -> Span | None:
    found = re.fullmatch(rf"({_AMOUNT}) ?([a-z]+)\.?", text)
    unit = found and unit_named(found[2])
    return Span(_amount(found[1]), unit) if found and unit else None


@lru_cache(maxsize=256)
def frequency_of(text: str) -> Frequency:
    """From `6r`, `4 min`, `once`, `daily`, or as printed: `1/day`, `1/round for 6 rounds`."""
    if (word := fold(text)) in _EVERY:
        period = unit_named(_EVERY[word])
        return Frequency(period, None) if period else Frequency(Duration(rounds=1), 0)
    found = re.fullmatch(r"(?:1 ?/ ?([a-z]+)\.?(?: (?:for|pendant) )?)?(.*)", " ".join(text.lower().split()))
    assert found
    period, span = unit_named(found[1] or ""), _span(found[2])
    if period and not found[2]:
        return Frequency(period, None)
    if not span or not span.count.isdigit() or (found[1] and period != span.unit):
        raise DataError("bad-frequency", found=text)
    return Frequency(span.unit, min(int(span.count), MAX_ROUNDS))


@lru_cache(maxsize=256)
def harms_of(text: str) -> tuple[Harms, Harms]:
    """The first effect and the later ones, from `1d2 str` or `1 con drain / 1d3 con and unconscious 1d3 h`."""
    halves = " ".join(text.lower().split()).split("/")
    if len(text) > _LONGEST or len(halves) > 2 or not all(map(str.strip, halves)):
        raise DataError("bad-effect", found=text)
    first = _harms(halves[0], (), text)
    return first, _harms(halves[-1], first, text)


def _harms(half: str, before: Harms, whole: str) -> Harms:
    if fold(half) in _NOTHING:
        return ()
    # In `unconscious 1 min / 2d4 h`, the condition goes without saying.
    if (span := _span(half.strip())) and before and isinstance(before[-1], Symptom):
        return (Symptom(before[-1].condition, span),)
    harms = tuple(_harm(part.strip()) for part in re.split(_AND, half) if part.strip())
    if not all(harms):
        raise DataError("bad-effect", found=whole)
    return tuple(filter(None, harms))


def _harm(text: str) -> Loss | Symptom | None:
    if not (found := re.fullmatch(rf"([^0-9]*?) ?(?:(?<![^\W\d])({_AMOUNT}) ?([^0-9]*))?", text)):
        return None
    head, amount, tail = found.groups("")
    words = [word for word in words_of(f"{head} {tail}") if word not in _IDLE]
    named = [word for word in words if word not in _DRAIN]
    if amount and words in (["hp"], ["pv"], ["hit"], ["vie"]):
        return Loss(_amount(amount), "hp")
    if ability := next((key for key, names in NAMES.items() for name in names if named == [fold(name)]), None):
        return Loss(_amount(amount), ability, named != words) if amount else None
    span, name = _span(f"{amount} {tail}"), re.sub(r" (?:for|pendant)$", "", head)
    return Symptom(name, span) if fold(name) and (span or not amount) else None


def _amount(text: str) -> str:
    return "1" * text.startswith("d") + text.replace(" ", "")
