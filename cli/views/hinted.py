"""Names that a game lacks, though players will try them."""

from collections.abc import Mapping, Sequence

from meneuse.cli.kit import Refusal, Vocabulary, _
from meneuse.cli.reading.names import words_of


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
