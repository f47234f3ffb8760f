"""The special abilities that are written out after a d20 block's numbers."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from meneuse.rules.names import fold
from meneuse.rules.statblocks.block import Draft
from meneuse.rules.statblocks.d20.ailment_entry import is_entry
from meneuse.rules.statblocks.d20.layout import Entry
from meneuse.rules.statblocks.d20.text import folded

_LONGEST_TITLE = 60
_MOST_SENTENCES = 8
MOST_ABILITIES = 100
_LONGEST_PROSE = 2_000
_LONGEST_NOTE = 400
_BEARS = re.compile(
    r"\dd\d|\b(?:dc|dd) ?\d|\b(?:damage|attacks?|sav(?:es?|ing)|ac|hit points|degats|attaques?|sauvegarde|ca|pv)\b"
)
_READ = re.compile("poison|venin|disease|maladie|evasion|esquive|immun|resist|vulnerab|reduction|traits")
_NATURE = re.compile(r"\((?:ext?|sur?|sp|mag)(?:(?:,| or| ou| and| et)\s\w{2,3})?\)[\s.:]*+")
_TITLE = re.compile(r"(?i)(?:.*(?:[.;:)\d]|special abilities|speciales|speciaux|combat))?[\s-]*+", re.DOTALL)
_STOP = re.compile(r"\.(?<!\b(?:min|vig)\.)(?<!\b(?:ft|rd|hr)\.)(?<!\bfort\.) |\. (?=(?-i:[A-Z][a-z ]))", re.IGNORECASE)
_NEXT_TITLE = re.compile(r"\b(?:cr|fp) ?[\d/]++\s++(?:xp|px)\b")
_HEADING = re.compile(r"(?m)^ *+(?:[A-Z][A-Z ,'-]{3,60}+|Combat *+)$")
_OTHER_TOPIC = re.compile(r"(?<=[.\n]) ?(?:Skills|Feats|Spells|Spell-Like Abilities|Possessions|Compétences) ?:")
_GOES_ON = re.compile(
    rf"{_BEARS.pattern}|\b(?:rounds?|immun\w+|effec?ts?|victime?s?|targets?|cibles?|ability|capacite|dies|meurt)\b"
)


class Ability(NamedTuple):
    """A special ability. `before` is the text just before its `(Ex)`, in case a wrapped line cut its `title` short.

    The text of one that is `open_ended` may run on into the creature's description.
    """

    before: str
    title: str
    text: str
    open_ended: bool = False

    def own_sentences(self) -> list[str]:
        """All that it says. A later paragraph is the description, unless it begins with something of the rules."""
        text = _OTHER_TOPIC.split(self.text[:_LONGEST_PROSE], 1)[0]
        # Where lines are wrapped, one may end with a sentence by chance, so only a blank line parts paragraphs.
        wrapped = re.search(r"[^.\s] *+\n *+[a-zà-ÿ]", text)
        first, *later = re.split(rf"(?<=\.)(?: *+\n){{{2 if wrapped else 1}}}\s*+", text)
        own = takewhile(lambda one: not self.open_ended or _GOES_ON.search(folded(_STOP.split(one, 1)[0])), later)
        found = _STOP.split(" ".join(" ".join([first, *own]).split()) + " ")
        return [sentence.strip(" .") for sentence in found if sentence.strip(" .")]

    def sentences(self) -> list[str]:
        found = _STOP.split(" ".join(self.text.split()) + " ", _MOST_SENTENCES)[:_MOST_SENTENCES]
        return [sentence.strip(" .") for sentence in found if sentence.strip(" .")]


def abilities(entry: Entry) -> Iterator[Ability]:
    text = own_text(entry)
    plain = folded(text)
    marks = [*_NATURE.finditer(plain)]
    starts = [_title_start(text, plain, mark.start()) for mark in marks]
    for mark, start, end in zip(marks, starts, [*starts[1:], len(text)], strict=False):
        before = text[max(0, mark.start() - _LONGEST_TITLE) : mark.start()]
        title = " ".join(text[start : mark.start()].split())
        yield Ability(before, title, text[mark.end() : end], entry.table or end == len(text))


def tell_unlisted(draft: Draft, written: list[Ability]) -> None:
    """Note as unread each ability that bears on a fight, if no line of the block has already named it."""
    told = fold(" ".join(draft.unread)) if written else ""
    for ability in written[:MOST_ABILITIES]:
        title, opening = fold(ability.title.partition("(")[0]), " ".join(ability.sentences()[:2])
        is_read = is_entry(opening) or _READ.search(folded(ability.title))
        if title not in told and _BEARS.search(folded(opening)) and not is_read:
            draft.leave(ability.title)


def notes_on(unread: Sequence[str], written: list[Ability]) -> dict[str, str]:
    """For each unread piece that names an ability, the lines that keep its prose at hand."""
    notes: dict[str, str] = {}
    names = {piece: {*map(fold, re.split(r"[(),]|[-+]?\d|^Auras? ", piece[:_LONGEST_NOTE]))} for piece in unread}
    for ability in written[:MOST_ABILITIES]:
        title, text = fold(ability.title), ". ".join(ability.own_sentences())
        pieces = [piece for piece in unread if title in names[piece]]
        if title and text and pieces and not any(piece.startswith(f"{ability.title}:") for piece in unread):
            piece = next((own for own in pieces if fold(own).removeprefix("aura").startswith(title)), None)
            text = f"{text}." if len(text) < _LONGEST_NOTE else f"{text[:_LONGEST_NOTE]}…"
            line = piece or f"{notes.get(pieces[0], pieces[0])}\n{ability.title}"
            notes[piece or pieces[0]] = f"{line}: {text}"
    return notes


def _title_start(text: str, plain: str, end: int) -> int:
    floor = max(0, end - _LONGEST_TITLE)
    found = _TITLE.match(plain, floor, end)
    line = plain.rfind("\n", floor, floor + len(plain[floor:end].rstrip())) + 1
    start = max(found.end() if found else floor, line)
    return next((place for place in range(start, end) if text[place].isupper()), start)


def own_text(entry: Entry) -> str:
    """The entry's text up to where it starts on the next creature, which may be described before its numbers."""
    text = entry.text
    if title := _NEXT_TITLE.search(folded(text)):
        text = text[: title.start()]
    if not entry.table or text.isupper():
        return text
    fought = False
    for heading in _HEADING.finditer(text):
        words = heading[0].strip().lower()
        if words != "special abilities" and (fought or words != "combat"):
            return text[: heading.start()]
        fought = fought or words == "combat"
    return text
