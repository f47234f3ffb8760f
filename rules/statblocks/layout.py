"""Cut a text into d20 stat blocks, and each block into its labelled fields."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from meneuse.rules.statblocks.heads import has_title, is_head
from meneuse.rules.statblocks.labels import Label, folded, labels

_LONGEST_HEAD = 700
_LONGEST_FIELD = 4_000
_MOST_FIELDS = 200
_OPENERS = {"hit-dice", "init", "ac", "hp"}
_CORE = _OPENERS | {"saves", "scores", "melee", "full-attack"}
_NUMBERS = _OPENERS | {"first-save", "first-score", "bab", "cmb", "cmd", "grapple", "dr", "spell-resistance"}
_DEFENCES = {"dr", "spell-resistance", "defensive", "immune", "resist", "weak", "vulnerable"}
_ATTACKS = {"melee", "ranged"}
_ROWS = {
    "init", "speed", "ac", "bab", "attack", "full-attack", "space", "special", "qualities", "saves", "scores", "skills",
    "other", "aside",
}  # fmt: skip
_RESUMING = {"ac", "hp", "saves", "speed", "bab"}
_OWN_VALUE = {"first-save": "saves", "first-score": "scores"}


class Field(NamedTuple):
    """`text` runs to the next label, so it may end in what is no part of it."""

    key: str
    label: str
    text: str


class Entry(NamedTuple):
    """`table` is the form of the 3.5 SRD, with a row for each field. `text` runs to the next block's first label."""

    head: str
    table: bool
    fields: list[Field]
    text: str


@dataclass
class _Draft:
    head: str
    table: bool
    lower: bool
    labels: list[Label] = field(default_factory=list)
    seen: set[str] = field(default_factory=set)
    # Tactics and special abilities quote numbers that are not the creature's own.
    aside: bool = False

    def add(self, label: Label) -> None:
        self.labels.append(label)
        self.seen.add(_OWN_VALUE.get(label.key, label.key))
        self.aside = label.key == "aside"

    def takes(self, label: Label, plain: str) -> bool:
        key = _OWN_VALUE.get(label.key, label.key)
        if label.start - self.labels[-1].end > _LONGEST_FIELD or len(self.labels) > _MOST_FIELDS:
            return False
        if key in self.seen and key in ("saves", "scores"):
            return False
        if self.table:
            return not self.aside and (
                label.key in _OWN_VALUE or (key in _ROWS and (label.marked or (label.capital and label.opens)))
            )
        if self.aside:
            whole = label.key == "first-score" and label.opens and "cha" in plain[label.end : label.end + 70]
            resumes = label.opens and key in _RESUMING and not self.seen & {key, "scores"}
            return whole or resumes or label.key == "scores"
        if key in _DEFENCES and self.seen & {"special", "spells"} and self.seen & {"speed", *_ATTACKS}:
            return label.opens and label.capital and "scores" not in self.seen
        if not label.opens and self._is_a_mere_word(key, plain[label.start : label.end]):
            return False
        if key == "odd":
            return label.opens and (label.capital or plain[label.start : label.end] in ("hp", "pv"))
        if key == "attack":
            return label.marked
        return (
            label.key in _NUMBERS
            or label.capital
            or self.lower
            or (key in _ATTACKS and label.opens and not self.seen & {key, "special", "spells", "scores"})
        )

    def _is_a_mere_word(self, key: str, word: str) -> bool:
        """Within a line, a label out of its place is the name of a feat, or part of a phrase."""
        if "scores" in self.seen:
            return key in ("spells", "special") or (key in _ATTACKS and "other" in self.seen)
        if key == "aside":
            return "combat" not in word and "base" not in word
        return key == "spells" and not self.seen & {"speed", *_ATTACKS}

    def ended_by(self, label: Label, plain: str, head: str) -> bool:
        """Whether that label, which may open a block, does. `head` is what comes just before it."""
        in_tactics = self.aside and "scores" not in self.seen
        # Prose also speaks of a Huge elemental.
        may_be_first = (label.opens or label.key in ("init", "hit-dice")) and not in_tactics
        headed = is_head(head) if may_be_first else has_title(head)
        near = label.start - self.labels[-1].end < _LONGEST_HEAD and not self.aside
        if label.key == "hit-dice":
            return self.table or headed or not near or not {"ac", "init"} <= self.seen
        if self.table and not self.aside and label.key not in self.seen:
            return False
        if headed:
            return True
        if label.key == "init":
            if "init" not in self.seen:
                return not (near and {"ac", "hp"} <= self.seen)
            return label.opens and not in_tactics
        following = plain[label.end : label.end + 30]
        in_full = label.key == "ac" and label.opens and ("touch" in following or "contact" in following)
        return in_full and "ac" in self.seen and not in_tactics and "init" not in self.seen

    def entry(self, text: str, end: int, last: int) -> Entry:
        fields = []
        for label, stop in zip(self.labels, [*(label.start for label in self.labels[1:]), end], strict=True):
            start = label.start if label.key in _OWN_VALUE else label.end
            printed = " ".join(text[label.start : start].split()).rstrip(" :")
            value = text[start : min(stop, start + _LONGEST_FIELD)]
            fields.append(Field(_OWN_VALUE.get(label.key, label.key), printed, value))
        return Entry(self.head, self.table, fields, text[self.labels[0].start : last])


def entries(text: str) -> Iterator[Entry]:
    """Prose that happens to give an AC and hit points is a block only if the text has no other."""
    # Footnotes are not read, and a rating may have lost the space that parted it from the name.
    text = re.sub(r"(?=[CF])(?<=[a-zà-ÿ)])(?=(?:CR|FP) ?\d)", " ", re.sub(r"[*†‡¹²³]++|(?<![^\n])# ", "", text))
    poor, found = None, False
    for draft, end, last in _drafts(text):
        core = len(draft.seen & _CORE)
        in_prose = not draft.labels[0].opens and not draft.seen & {"hit-dice", "init", "saves", "scores"}
        if not in_prose and (core > 2 or (core == 2 and is_head(folded(draft.head)))):
            found = True
            yield draft.entry(text, end, last)
        elif core >= 2 and not poor:
            poor = draft.entry(text, end, last)
    if poor and not found:
        yield poor


def _drafts(text: str) -> Iterator[tuple[_Draft, int, int]]:
    """Its fields end at the line of the next head. Its last sentence may run into that line."""
    plain = folded(text)
    draft, floor = None, 0
    for label in labels(text, plain):
        if label.key in _OPENERS:
            start = max(floor, label.start - _LONGEST_HEAD)
            if draft is None or draft.ended_by(label, plain, plain[start : label.start]):
                if draft:
                    yield draft, _before_head(plain, start, label.start), label.start
                head = text[start if draft else max(0, label.start - _LONGEST_FIELD) : label.start]
                draft = _Draft(head, label.key == "hit-dice", lower=not label.capital and label.key != "hp")
                draft.add(label)
            elif draft.takes(label, plain):
                draft.add(label)
            floor = label.end
        elif draft and draft.takes(label, plain):
            draft.add(label)
    if draft:
        yield draft, len(text), len(text)


def _before_head(plain: str, start: int, end: int) -> int:
    """The first line that is of the next block's head, within the last few."""
    cut = end
    for _ in range(6):
        if (line := plain.rfind("\n", start, end)) < 0:
            break
        cut, end = line if is_head(plain[line:end]) else cut, line
    return cut
