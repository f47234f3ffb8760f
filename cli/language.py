"""The language of the output. Messages are written in English, and `locale/fr` holds their French."""

import gettext
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any, Literal

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = ("en", "fr")

# For each id, a message, or its English and French names from a vocabulary.
Words = Mapping[str, str | Sequence[str]]

_CATALOGUE = os.path.join(os.path.dirname(__file__), "locale", "fr.mo")
# A session sets it for the time of each of its lines, so that two sessions never hear each other.
_spoken: ContextVar[Language] = ContextVar("language", default="en")


def current() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


def named(text: str) -> Language | None:
    """The language of `fr`, `fr_FR.UTF-8` or `Français`."""
    code = text.lower().replace("-", "_").partition("_")[0].partition(".")[0]
    if code in ("fr", "french", "français", "francais"):
        return "fr"
    return "en" if code in ("en", "english", "anglais") else None


def _system_locale() -> str:
    if sys.platform == "win32":
        from meneuse.cli.windows import display_locale

        return display_locale()
    return "C"


def from_environment(environment: Mapping[str, str]) -> Language:
    locale = next(filter(None, map(environment.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None) or _system_locale()
    # As in GNU gettext, LANGUAGE refines a locale, but does not stand for one.
    preferred = [] if locale.partition(".")[0] in ("C", "POSIX") else environment.get("LANGUAGE", "").split(":")
    return next(filter(None, map(named, [environment.get("MJ_LANG", ""), *preferred, locale])), "en")


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language == "en" or not os.path.exists(_CATALOGUE):
        return gettext.NullTranslations()
    with open(_CATALOGUE, "rb") as file:
        return gettext.GNUTranslations(file)


def _(message: str, /, **values: Any) -> str:
    text = _catalogue(current()).gettext(message) if message else ""
    return text.format(**values) if values else text


def _n(one: str, many: str, count: int, /, **values: Any) -> str:
    """The count is `{n}` in both messages."""
    return _catalogue(current()).ngettext(one, many, abs(count)).format(n=str(count).replace("-", "−"), **values)


def N_(message: str) -> str:
    """Mark a message that `_` translates later."""
    return message


def word(words: Words, key: str) -> str:
    """Ids that house rules add have no word, and stand for themselves."""
    found = words.get(key)
    if found is None:
        return key
    return _(found) if isinstance(found, str) else found[current() == "fr"]


def in_both(speak: Callable[[], str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for code in LANGUAGES:
        with speaking(code):
            found[code] = speak()
    return found
