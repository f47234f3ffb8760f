"""An ailment's printed effect and times, in the spelling of a sheet. What cannot be spelt raises DataError."""

import re
from itertools import pairwise

from meneuse.rules.d20.ailments.riders import condition_of
from meneuse.rules.d20.ailments.symptoms import Harms, Loss, Span, Symptom, frequency_of, harms_of, span_of
from meneuse.rules.duration import DAY, HOUR, MINUTE, WEEK, Duration
from meneuse.rules.errors import RuleError
from meneuse.tables import DataError, Tables

_UNITS = {0: "round", 1: "s", MINUTE: "min", HOUR: "h", DAY: "day", WEEK: "week"}
_ENDLESS = {HOUR: "hourly", DAY: "daily", WEEK: "weekly"}
_STATES = {
    "unconsciousness": "unconscious", "inconscience": "unconscious", "paralysis": "paralyzed",
    "paralysie": "paralyzed", "nausea": "nauseated", "nausee": "nauseated", "nausees": "nauseated",
    "blindness": "blinded", "deafness": "deafened", "exhaustion": "exhausted", "epuisement": "exhausted",
}  # fmt: skip
_SUBJECT = re.compile(r"\b(?:(?:the )?(?:target|victim|creature) (?:is|becomes)|la (?:cible|victime) est) ")
_BARE_DAMAGE = re.compile(r"(?<=\d) (?:(?:points? )?(?:of |de )?(?:damage|degats))(?=$|,| and | et | plus |/)")


def onset(text: str) -> str:
    span = span_of(re.sub(r"^(?:immediate|-+)$", "none", text))
    return _span(span) if span else "none"


def frequency(text: str) -> str:
    period, times = (found := frequency_of(text)).period, found.times
    if times is None:
        return _ENDLESS.get(period.seconds, f"1/{_unit(period)}")
    return _span(Span(str(times), period)) if times else "once"


def effect(text: str, tables: Tables) -> str:
    """`text` is folded, and has the first effect and the later ones on either side of a slash if they differ."""
    text = re.sub(r"[a-z]+", lambda word: _STATES.get(word[0], word[0]), _SUBJECT.sub("", text))
    first, later = harms_of(_BARE_DAMAGE.sub(" hp", text))
    if not (first or later) or any(map(_in_doubt, text.split("/"), (first, later))):
        raise DataError("bad-effect", found=text)
    halves = (first, later) if "/" in text else (first,)
    return " / ".join(" and ".join(_harm(harm, tables) for harm in harms) or "none" for harms in halves)


def _in_doubt(text: str, harms: Harms) -> bool:
    """Whether one time is of two conditions, or one `diminution` of two losses, is anyone's guess."""
    shared = "diminution" in text and "affaiblissement" not in text
    for pair in pairwise(harms):
        match pair:
            case Symptom(lasts=None), Symptom(lasts=Span()):
                return True
            case Loss(drain=True), Loss(drain=False) if shared:
                return True
    return False


def _harm(harm: Loss | Symptom, tables: Tables) -> str:
    if isinstance(harm, Loss):
        return f"{harm.amount} {harm.of}{' drain' * harm.drain}"
    try:
        condition = condition_of(harm, tables)
    except RuleError:
        raise DataError("bad-effect", found=harm.condition) from None
    return f"{condition} {_span(harm.lasts)}" if harm.lasts else condition


def _span(span: Span) -> str:
    unit = _unit(span.unit)
    return f"{span.count} {unit}{'s' * (span.count != '1' and unit in ('round', 'day', 'week'))}"


def _unit(unit: Duration) -> str:
    return _UNITS[unit.seconds]
