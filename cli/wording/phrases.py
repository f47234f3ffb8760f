"""Numbers, measures, lists and suggestions, as each language writes them."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from fractions import Fraction

from meneuse.cli import language
from meneuse.cli.language import _, _n
from meneuse.rules.duration import DAY, HOUR, MINUTE, WEEK, Duration
from meneuse.rules.names import fold


def number(value: int | float | Fraction, places: int = 4) -> str:
    text = str(value) if isinstance(value, int) else f"{float(value):.{places}f}".rstrip("0").rstrip(".")
    return localised("0" if text == "-0" else text)


def grouped(value: int) -> str:
    """With its thousands set apart."""
    return localised(f"{value:,}")


def localised(digits: str) -> str:
    if language.current() == "fr":
        digits = digits.replace(",", "\u00a0").replace(".", ",")
    return digits.replace("-", "−")


def signed(value: int) -> str:
    return number(value) if value < 0 else f"+{value}"


def percent(value: int | str) -> str:
    return _("{value}%", value=value if isinstance(value, str) else number(value))


def metres(value: int | Fraction) -> str:
    return f"{number(value)} m"


def typed(word: str) -> str:
    """As a shell needs it."""
    import shlex

    return word if re.fullmatch(r"[\w+=:,./%-]+", word) else shlex.quote(word)


def duration(length: Duration, *, weeks: bool = True) -> str:
    whole, rest = divmod(length.seconds, WEEK) if weeks and length.seconds % WEEK == 0 else (0, length.seconds)
    days, hours, minutes, seconds = rest // DAY, rest % DAY // HOUR, rest % HOUR // MINUTE, rest % MINUTE
    parts = [
        (whole, _n("{n} week", "{n} weeks", whole)),
        (days, _n("{n} day", "{n} days", days)),
        (hours, _n("{n} hour", "{n} hours", hours)),
        (minutes, _n("{n} minute", "{n} minutes", minutes)),
        (seconds, _n("{n} second", "{n} seconds", seconds)),
        (length.rounds, _n("{n} round", "{n} rounds", length.rounds)),
    ]
    return listed(text for count, text in parts if count) or parts[-1][1]


def listed(items: Iterable[str]) -> str:
    return _joined(list(items), _("{others} and {last}"))


def pieces(texts: Iterable[str]) -> str:
    """Lines that have commas of their own, and may end in a full stop."""
    return _("; ").join(text.removesuffix(".") for text in texts)


def either(items: Iterable[str]) -> str:
    return _joined(list(items), _("{others} or {last}"))


def _joined(items: list[str], pattern: str) -> str:
    return pattern.format(others=", ".join(items[:-1]), last=items[-1]) if len(items) > 1 else "".join(items)


def name_among(names: tuple[str, ...], otherwise: str) -> str:
    """A house rule may give one name for both languages, or none."""
    return names[language.current() == "fr" and len(names) > 1] if names else otherwise


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def headed(name: str, text: str) -> str:
    return _("{name}: {text}", name=name, text=text)


def damage_text(damage: int, nonlethal: bool = False) -> str:
    if nonlethal:
        return _n("{n} point of nonlethal damage", "{n} nonlethal damage", damage)
    return _n("{n} point of damage", "{n} damage", damage)


def nearest(text: str, names: Iterable[str]) -> list[str]:
    folded = {fold(name): name for name in names}
    typed = fold(text)[:100]
    begun = [key for key in folded if len(typed) > 2 and typed in key]
    return [folded[key] for key in dict.fromkeys([*get_close_matches(typed, folded, cutoff=0.65), *begun])][:4]


def suggestion(text: str, names: Iterable[str], found: Sequence[str] = ()) -> str:
    """A sentence with the names `found`, or else the nearest ones. Empty if none is near."""
    near = found or nearest(text, names)
    return _("Did you mean {names}?", names=either(near)) if near else ""


MOST_NAMES = 12


def some_of(names: Sequence[str]) -> str:
    return either([*names[:MOST_NAMES], *"…" * (len(names) > MOST_NAMES)])
