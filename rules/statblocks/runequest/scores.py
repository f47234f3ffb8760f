"""RuneQuest's characteristics. Each run of them is the heart of one stat block."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from msgspec import Struct

from meneuse.rules.runequest.derived import plain_dice
from meneuse.rules.statblocks.runequest.page import DICE, DIE, MARKS, Span, one_line
from meneuse.rules.statblocks.runequest.title import title

_NAMES = {
    "str": "Str For Strength Force",
    "con": "Con Constitution",
    "siz": "Siz Tai Size Taille",
    "dex": "Dex Dexterity Dextérité",
    "int": "Int Intelligence",
    "pow": "Pow Pou Power Pouvoir",
    "cha": "Cha Charisma Charisme App",
    # Only a d20 game has this one.
    "wis": "Wis Sag Wisdom Sagesse",
}
_KEYS = {name.lower(): key for key, names in _NAMES.items() for name in names.split()}
# No other game that is read has these.
_TELLING = ("siz", "tai", "pow", "pou", "power", "pouvoir")
_WIDEST_GAP = 400

_LABEL = rf"(?<![^\W\d])(?i:{'|'.join(_KEYS)})(?![^\W\d])"
_VALUE = rf"(?:{DICE}(?: ?x ?\d{{1,2}})?|\d{{1,3}}(?:-\d{{1,3}})?|-{{1,2}}|[Nn]/[Aa])(?![\d%/+]|[.,]\d|[dD]\d)"
_AVERAGE = r"\d{1,3}(?:[.,]5| ?- ?\d{1,3})?(?![\w%/]| (?:HP|PV)\b(?!:? ?\d))"
_SCORE = re.compile(
    rf"(?P<label>{_LABEL})(?: \([A-Z]{{3}}\))?\.? ?[:=]?\s{{0,80}}+(?P<value>{_VALUE})(?P<mark>{MARKS})"
    rf"(?P<more>[ \t]*+\([^()\n]{{1,40}}+\)|[ \t]++\d{{1,3}} ?%|(?:\s++{_AVERAGE}){{1,12}}+)?"
)
_HEADED = re.compile(rf"((?:{_LABEL}\s++){{4,7}}+)((?:{_VALUE}\s++){{4,14}}+)")


class Scores(Struct):
    """One run of characteristics: where each stands in the text, their keys, and what was in doubt."""

    spans: list[Span]
    keys: dict[str, int | str]
    unread: list[str]


def paired(text: str) -> str:
    """Where the names of the characteristics come first as a heading, put each value after its name."""

    def pairs(found: re.Match[str]) -> str:
        labels, values = found[1].split(), found[2].split()
        if len(values) < len(labels):
            return found[0]
        named = "".join(f"{label} {value}\n" for label, value in zip(labels, values, strict=False))
        others = values[len(labels) :]
        return named + ("" if len(others) == len(labels) else " ".join(others) + "\n")

    return _HEADED.sub(pairs, text)


def runs(text: str) -> list[Scores]:
    """The runs of characteristics in a text, except those of a d20 game."""
    groups: list[dict[str, re.Match[str]]] = []
    end = -_WIDEST_GAP - 1
    for found in _tabulated(text):
        key = _KEYS[found["label"].lower()]
        if found.start() - end > _WIDEST_GAP or _begins_another(key, groups[-1], text[end : found.start()]):
            groups.append({})
        groups[-1][key], end = found, found.end()
    return [
        _read(group)
        for group in groups
        if "wis" not in group and any(found["label"].lower() in _TELLING for found in group.values())
    ]


def _begins_another(key: str, group: Collection[str], gap: str) -> bool:
    """Whether a characteristic begins a new run.

    A spirit or a skeleton lacks some, and must not take its neighbour's.
    """
    steps_back = key == "str" or (key in ("con", "siz", "int") and "pow" in group)
    between = "\n".join(gap.split("\n")[1:-1])
    name = title(between)[0] if between else None
    return key in group or (steps_back and any(map(str.isalpha, between))) or bool(name and not name[-1].isdigit())


def _tabulated(text: str) -> Iterator[re.Match[str]]:
    """The characteristics that begin a line or a cell, or stand beside another. One in a sentence is passed over."""
    found = list(_SCORE.finditer(text))
    beside = {
        one.start()
        for pair in pairwise(found)
        if re.fullmatch(r"[ \t,;/]*+|,\n", text[pair[0].end() : pair[1].start()])
        for one in pair
    }
    for one in found:
        before, after = text[max(0, one.start() - 4) : one.start()], text[one.end() : one.end() + 3]
        in_a_cell = re.search(r"(?:[\n\t][-*# ]*|\d )$", before) and not re.match(r" [a-zà-ÿ]|\.\s", after)
        last = bool(re.search(r"\n *$", before)) and after[:1] == "." and bool(re.match(r"\.\s", after))
        # Strength is also a spell, which a wrapped list may bring to the start of a line.
        is_spell = one["label"].lower() in ("strength", "force") and (before.endswith(",\n") or after[:1] == ",")
        if one.start() in beside or (in_a_cell and not is_spell) or (last and _KEYS[one["label"].lower()] == "cha"):
            yield one


def _read(group: dict[str, re.Match[str]]) -> Scores:
    scores = Scores([], {}, [])
    for key, found in group.items():
        value, more = found["value"], (found["more"] or "").strip()
        rolled = "d" in value.lower()
        scores.spans.append(found.span())
        if rolled or value.isdigit():
            scores.keys[key] = plain_dice(value) if rolled else int(value)
        # What follows dice is their average. What follows a number may be another fighter's, or a spell's.
        is_plain = rolled or more in ("", value) or "%" in more or re.search(DIE, more)
        if found["mark"] or re.fullmatch(r"\d+-\d+", value) or (value.isdigit() and not is_plain):
            scores.unread.append(one_line(found[0]))
    return scores
