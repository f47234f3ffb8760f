"""Cut a text into d20 stat blocks, and each block into its labelled fields."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msgspec import Struct

from meneuse.rules.statblocks.d20.heads import has_title, is_head, last_heading
from meneuse.rules.statblocks.d20.labels import Label, labels
from meneuse.rules.statblocks.d20.text import folded

_LONGEST_HEAD = 700
_LONGEST_FIELD = 4_000
_MOST_FIELDS = 200
_OPENERS = {"hit-dice", "dice", "init", "ac", "hp"}
_EARLY = {"first-score", "first-save", "speed", "melee", "ranged", "bab"}
_CORE = _OPENERS - {"dice"} | {"saves", "scores", "melee", "full-attack"}
_NUMBERS = _OPENERS | {"first-save", "first-score", "bab", "cmb", "cmd", "grapple", "dr", "spell-resistance"}
_DEFENCES = {"dr", "spell-resistance", "defensive", "immune", "resist", "weak", "vulnerable"}
_ATTACKS = {"melee", "ranged"}
_ROWS = {
    "init", "speed", "ac", "bab", "attack", "full-attack", "space", "special", "qualities", "saves", "scores", "skills",
    "other", "aside",
}  # fmt: skip
_RESUMING = {"ac", "hp", "saves", "speed", "bab"}
_SCORE_TABLE = re.compile(
    r"(?i)(?<=\n)[ \t]*+((?:str|for)\s++dex\s++con\s++int\s++(?:wis|sag)\s++cha)"
    r"((?:\s++(?:\d\d?+|-)(?: \([-+]\d\d?\))?){6})"
)
# In 3.5, a star marks a domain spell as Pathfinder's D does.
_STARRED = re.compile(r"(?s)Spells\sPrepared(?:(?!Spells\sPrepared).){0,3000}?(?=\* ?Domain)")
_OWN_VALUE = {"first-save": "saves", "first-score": "scores"}


class Field(NamedTuple):
    """A label and its `text`, which runs to the next label and so may end in stray lines.

    It `opens` if it begins a line, and its label is at `start` in the entry's text.
    """

    key: str
    label: str
    text: str
    opens: bool = True
    start: int = 0


class Entry(NamedTuple):
    """One stat block, cut into fields.

    `head` is the text above its first label, and `heading` the last heading that the page marks up there. `text` runs
    to the next block's first label. It is a `table` if it has the form of the 3.5 SRD, with a row for each field. An
    entry that a file gives key by key has a `name`, and its head is its size and type.
    """

    head: str
    table: bool
    fields: list[Field]
    text: str
    heading: str = ""
    name: str | None = None


def _field_key(label: Label) -> str:
    return _OWN_VALUE.get(label.key, label.key)


class _OpenEntry(Struct):
    """An entry that is still gathering its labels. It is `lower` if the text writes them without capitals."""

    head: str
    heading: str
    table: bool
    lower: bool
    # These labels stand just above its first one, and the last block had no use for them.
    early: list[Label]
    labels: list[Label] = []
    seen: set[str] = set()
    # Tactics and special abilities quote numbers that are not the creature's own.
    aside: bool = False

    def add(self, label: Label) -> None:
        self.labels.append(label)
        self.seen.add(_field_key(label))
        self.aside = label.key == "aside"

    def cut(self, end: int, plain: str, last: int) -> list[Label]:
        """Give up and return the labels after `end`, where the next head begins, if they are the next block's."""
        others = [label for label in self.labels[1:] if label.start >= end]
        # A line of this block may speak of a Large animal, and so pass for a head.
        if not others or others[0].key not in _EARLY or is_head(plain[others[0].start : last]):
            return []
        self.labels = self.labels[: -len(others)]
        self.seen = {_field_key(label) for label in self.labels}
        return [label for label in others if label.opens and label.key in _EARLY]

    def takes(self, label: Label, plain: str) -> bool:
        """Whether the label begins a field of this entry, and is not just a word of its prose."""
        key = _field_key(label)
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
            begins = label.opens and label.capital and not self.seen & {"special", "spells", "scores"}
            return label.marked or begins or plain[label.start : label.end] == "atk"
        return (
            label.key in _NUMBERS
            or label.capital
            or (label.marked and label.opens)
            or (key == "spells" and plain.startswith(" (cl ", label.end))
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
        """Whether a label that may open a block does open the next one. `head` is the text just before it."""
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
                begun = self.labels[0].opens or is_head(folded(self.head[-_LONGEST_HEAD:]))
                return not (near and (begun or {"ac", "hp"} <= self.seen))
            return label.opens and not in_tactics
        following = plain[label.end : label.end + 30]
        in_full = label.key == "ac" and label.opens and ("touch" in following or "contact" in following)
        return in_full and "ac" in self.seen and not in_tactics and "init" not in self.seen

    def entry(self, text: str, end: int, last: int) -> Entry:
        """The finished entry, whose last field stops at `end` and whose text stops at `last`."""
        early = [label for label in self.early if _field_key(label) not in self.seen]
        head = self.head[: early[0].start - self.labels[0].start] if early else self.head
        fields, every = [], early + self.labels
        for label, stop in zip(every, [*(label.start for label in every[1:]), end], strict=True):
            start = label.start if label.key in _OWN_VALUE else label.end
            printed = " ".join(text[label.start : start].split()).rstrip(" :")
            value = text[start : min(stop, start + _LONGEST_FIELD)]
            fields.append(Field(_field_key(label), printed, value, label.opens, label.start - self.labels[0].start))
        return Entry(head, self.table, fields, text[self.labels[0].start : last], self.heading)


def entries(text: str) -> Iterator[Entry]:
    """Prose that happens to give an AC and hit points is a block only if the text has no other."""
    text = _STARRED.sub(lambda found: re.sub(r"(?<=[\w)])\*", "D", found[0]), text)
    # Other footnotes are not read, and a rating may have lost the space that parted it from the name.
    marked = re.sub(r"(?=[CF])(?<=[a-zà-ÿ)])(?=(?:CR|FP) ?\d)", " ", re.sub(r"[*†‡¹²³]++", "", f"\n{text}"))
    marked = _SCORE_TABLE.sub(lambda found: _paired(found[1].split(), found[2]), marked)
    text = marked.replace("\n# ", "\n  ")
    poor, found = None, False
    for draft, end, last in _open_entries(text, marked):
        core = len(draft.seen & _CORE)
        in_prose = not draft.labels[0].opens and not draft.seen & {"hit-dice", "init", "saves", "scores"}
        if not in_prose and (core > 2 or (core == 2 and is_head(folded(draft.head)))):
            found = True
            yield draft.entry(text, end, last)
        elif core >= 2 and not poor:
            poor = draft.entry(text, end, last)
    if poor and not found:
        yield poor


def _paired(names: list[str], values: str) -> str:
    scores = re.sub(r"\([^()]*\)", "", values).split()
    return ", ".join(f"{name} {score}" for name, score in zip(names, scores, strict=True))


def _open_entries(text: str, marked: str) -> Iterator[tuple[_OpenEntry, int, int]]:
    """Each possible entry, with where its fields end and where its text does.

    The fields end at the line of the next head, but the last sentence may run into that line.
    """
    plain = folded(text)
    draft, floor, taken, spare = None, 0, 0, list[Label]()
    for label in labels(text, plain):
        if label.key in _OPENERS:
            start = max(floor, label.start - _LONGEST_HEAD)
            if draft is None or draft.ended_by(label, plain, plain[start : label.start]):
                if draft:
                    end = _before_head(plain, start, label.start)
                    spare = sorted(spare + draft.cut(end, plain, label.start), key=lambda one: one.start)
                    yield draft, _before_head(plain, max(start, draft.labels[-1].end), label.start), label.start
                early = [one for one in spare[-6:] if one.start >= start and not is_head(plain[one.end : label.start])]
                head = text[start if draft else max(0, label.start - _LONGEST_FIELD) : label.start]
                heading, lower = last_heading(marked[taken : label.start]), not label.capital and label.key != "hp"
                draft = _OpenEntry(head, heading, label.key == "hit-dice", lower, early)
                draft.add(label)
            elif draft.takes(label, plain):
                draft.add(label)
            floor = label.end
        elif draft and draft.takes(label, plain):
            draft.add(label)
        elif label.opens and label.key in _EARLY:
            spare.append(label)
        if draft and draft.labels[-1] is label and label.key in _NUMBERS:
            taken, spare = label.end, []
    if draft:
        yield draft, len(text), len(text)


def _before_head(plain: str, start: int, end: int) -> int:
    """Where the next block's head begins, which is looked for in the last few lines before `end`."""
    cut = last = end
    for _ in range(6):
        if (line := plain.rfind("\n", start, end)) < 0:
            break
        is_name = cut == end and end < last and not has_title(plain[cut:last]) and not re.search(r"\d", plain[line:end])
        cut, end = line if is_name or is_head(plain[line:end]) else cut, line
    return cut


_HIT_POINTS = re.compile(r"\d ?(?:hp|pv) ?\)", re.IGNORECASE)
_MOST_COLUMNS = 20
# These patterns find where a cell begins, when only a space is left between two.
_BOUNDS = {
    "hit-dice": r"(?i)(?<=hp\))\s|(?<=pv\))\s",
    "init": r"\s(?=[-+]\d++(?:\s|$))",
    "bab": r"\s(?=[-+]\d++/)",
    "ac": r"(?i)(?:(?<=footed \d)|(?<=footed \d\d))\s(?=\d)",
    "saves": r"(?i)\s(?=fort|vig)",
    "scores": r"(?i)\s(?=str\b|for\b)",
    "attack": r"(?<=\))\s(?=[A-Z\d])",
    "full-attack": r"(?<=\))\s(?=[A-Z\d])",
}


def columns(entry: Entry) -> list[list[Field]]:
    """The fields of each creature, since a table of the 3.5 SRD may hold several side by side.

    A row that cannot be shared out is left to every creature as unread.
    """
    count = min(len(_HIT_POINTS.findall(entry.fields[0].text)), _MOST_COLUMNS)
    firsts = [cell.strip()[:1] for cell in _cells(entry.fields[0], count)] if entry.table and count > 1 else []
    if not firsts or not all(map(str.isdigit, firsts)):
        return [entry.fields]
    found: list[list[Field]] = [[] for _ in range(count)]
    for field in entry.fields:
        cells = _cells(field, count)
        for place, column in enumerate(found):
            if cells:
                column.append(field._replace(text=cells[place]))
            elif field.key not in ("aside", "other", "space", "skills", "speed"):
                column.append(field._replace(key="odd"))
    return found


def _cells(field: Field, count: int) -> list[str]:
    """A row cut into `count` cells, or an empty list if no separator gives that many."""
    text = field.text.strip()
    row = re.sub(r"^ *\t", "", field.text.split("\n")[0])
    if len(cells := row.split("\t")) == count and "\n" not in text:
        return cells
    for bound in filter(None, ("\t", "  ", "\n", _BOUNDS.get(field.key))):
        if len(cells := [cell for cell in re.split(bound, text) if cell.strip()]) == count:
            return cells
        if bound == "\t" and len(cells) > 1:
            break
    return []
