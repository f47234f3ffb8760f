"""Names in French or English, whatever their case, accents, hyphens, apostrophes or gender."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from meneuse.cli import language
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.wording.phrases import either, suggestion
from meneuse.rules.names import fold, kebab, words_of

T = TypeVar("T", bound=str)

_FEMININE = (("eux", "euse"), ("el", "elle"), ("en", "enne"), ("f", "ve"), ("g", "gue"), ("", "e"))
_LISTED_IN_FULL = 16


class Vocabulary(Generic[T]):
    """For each id: its English name, its French name, then any other spellings. The id itself is accepted too."""

    def __init__(self, names: Mapping[T, Sequence[str]]) -> None:
        self.names = names

    def name(self, key: T) -> str:
        """In the language of the output."""
        return self.names[key][language.current() == "fr"]

    def only(self, *keys: T) -> "Vocabulary[T]":
        return Vocabulary({key: self.names[key] for key in keys})

    def get(self, text: str) -> T | None:
        ids, _most_words = self._index
        return ids.get(fold(text))

    def find(self, text: str) -> T:
        key = self.get(text)
        if key is None:
            raise self.unknown(text)
        return key

    def match(self, words: Sequence[str]) -> int:
        """How many of the first words make the longest name. 0 if they start none."""
        _ids, most_words = self._index
        counts = range(min(len(words), most_words), 0, -1)
        return next((count for count in counts if fold(words[count - 1]) and self.get(" ".join(words[:count]))), 0)

    def unknown(self, text: str) -> Refusal:
        hint = suggestion(text, self._spellings)
        if not hint and len(self.names) <= _LISTED_IN_FULL:
            hint = _("Choose {names}.", names=either([kebab(self.name(key)) for key in self.names]))
        elif not hint:
            closest = get_close_matches(text[:100].casefold(), map(self.name, self.names), cutoff=0)
            hint = _("The nearest are {names}.", names=", ".join(closest))
        message = _("“{text}” is not a known name.", text=text)
        return Refusal("unknown-name", f"{message} {hint}")

    @property
    def words(self) -> dict[str, Sequence[str]]:
        """For a command's `words`."""
        return {str(key): names for key, names in self.names.items()}

    @property
    def _spellings(self) -> list[str]:
        return [name for key, names in self.words.items() for name in (key, *names)]

    @cached_property
    def _index(self) -> tuple[dict[str, T], int]:
        return _index(tuple((key, tuple(names)) for key, names in self.names.items()))


class Hinted(Vocabulary[str]):
    """`hints` has the message that refuses each such word, by its spellings: English, French, then any other."""

    def __init__(self, names: Mapping[str, Sequence[str]], hints: Mapping[tuple[str, ...], str]) -> None:
        super().__init__(names)
        self._hints = hints

    def unknown(self, text: str) -> Refusal:
        for spellings, hint in self._hints.items():
            if any(map(Vocabulary({spellings[0]: spellings}).get, words_of(text))):
                return Refusal("unknown-name", _(hint))
        return super().unknown(text)


@lru_cache(maxsize=256)  # names that come from a table are gathered anew for each line of a batch
def _index(entries: tuple[tuple[T, tuple[str, ...]], ...]) -> tuple[dict[str, T], int]:
    """The id of each folded spelling, and the most words in one. An id beats a name, which beats an inflection."""
    spellings = [(name, key) for key, names in entries for name in names] + [(key, key) for key, _names in entries]
    inflected = {form: key for key, names in entries for name in names[1:] for form in _inflections(name)}
    most_words = max((len(words_of(name)) for name, _key in spellings), default=0)
    return inflected | {fold(name): key for name, key in spellings}, most_words


def _inflections(name: str) -> Iterator[str]:
    """The feminines and plurals of a name's first word, and of its last."""
    words = words_of(name)
    for place in {0, len(words) - 1} if words else ():
        word = words[place]
        feminine = next(word.removesuffix(end) + changed for end, changed in _FEMININE if word.endswith(end))
        for form in (feminine, f"{word}s", f"{feminine}s"):
            yield "".join([*words[:place], form, *words[place + 1 :]])
