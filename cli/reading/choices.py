"""Parameters whose values are names."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any

from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, _
from meneuse.cli.reading.kinds import Kind, Offer
from meneuse.cli.reading.vocabulary import Vocabulary
from meneuse.rules.names import kebab
from meneuse.tables import Tables


class Choice(Kind):
    """One name, read as its id. Names that live in a table come from a function of the tables.

    `describe` gives the line that Tab shows beside an id.
    """

    metavar = N_("NAME")

    def __init__(
        self,
        names: Vocabulary[Any] | Callable[[Tables], Vocabulary[Any]],
        describe: Callable[[Any, Tables], str] | None = None,
    ) -> None:
        self._names = names
        self._describe = describe

    def vocabulary(self, tables: Tables) -> Vocabulary[Any]:
        return self._names if isinstance(self._names, Vocabulary) else self._names(tables)

    def read(self, text: str, tables: Tables) -> object:
        return self.vocabulary(tables).find(text)

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return 1 if len(words) == 1 else self.vocabulary(tables).match(words) or _misspelt(words)

    def offers(self, tables: Tables) -> Sequence[Offer]:
        vocabulary = self.vocabulary(tables)
        offers = []
        for key, names in vocabulary.names.items():
            summary = self._describe(key, tables) if self._describe else vocabulary.name(key)
            offers += [Offer(word, summary) for word in dict.fromkeys([key, kebab(names[1])])]
        return offers


class Choices(Choice):
    """Names split by spaces or commas, as a tuple in the order given, repeats included.

    A name may carry a detail after a colon (`energy-drained:2`) if `build` is there to read it. It gets the id, the
    detail or None, and the tables, and gives the item.
    """

    several = True

    def __init__(
        self,
        names: Vocabulary[Any] | Callable[[Tables], Vocabulary[Any]],
        describe: Callable[[Any, Tables], str] | None = None,
        build: Callable[[Any, str | None, Tables], object] | None = None,
    ) -> None:
        super().__init__(names, describe)
        self._build = build

    def read(self, text: str, tables: Tables) -> tuple[object, ...]:
        vocabulary = self.vocabulary(tables)
        items = []
        for part in re.split(r"[,;]", re.sub(r"\s*:\s*", ":", text)):
            words = part.split()
            while words:
                count = _name_length(vocabulary, words)
                if not count:
                    raise vocabulary.unknown(" ".join(_stray_words(vocabulary, words)).partition(":")[0])
                name, colon, detail = " ".join(words[:count]).partition(":")
                items.append(self._item(vocabulary.find(name), detail if colon else None, tables))
                del words[:count]
        if not items:
            raise vocabulary.unknown(text)
        return tuple(items)

    def _item(self, key: str, detail: str | None, tables: Tables) -> object:
        if self._build:
            return self._build(key, detail, tables)
        if detail is not None:
            message = _("“{name}” takes nothing after a colon.", name=key)
            raise Refusal("bad-value", message)
        return key

    def span(self, words: Sequence[str], tables: Tables) -> int:
        most = _misspelt(words)
        for count in range(most, 0, -1) if most > 1 else ():
            try:
                self.read(" ".join(words[:count]), tables)
            except Refusal:
                continue
            if count == most or not words[count - 1].endswith(","):
                return count
        return most


def _name_length(vocabulary: Vocabulary[Any], words: list[str]) -> int:
    """A detail ends its name."""
    end = next((place + 1 for place, word in enumerate(words[:10]) if ":" in word), 10)
    return vocabulary.match([word.partition(":")[0] for word in words[:end]])


def _stray_words(vocabulary: Vocabulary[Any], words: list[str]) -> list[str]:
    known = (place for place in range(1, min(len(words), 10)) if _name_length(vocabulary, words[place:]))
    return words[: next(known, 10)]


def _misspelt(words: Sequence[str]) -> int:
    """How many words an unknown name seems to have, so that the refusal quotes all of it."""
    return 1 + len(list(takewhile(lambda word: word[:1].isalpha() or word == ",", words[1:40])))
