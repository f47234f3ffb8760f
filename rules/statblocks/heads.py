"""What stands above a d20 stat block: its name, its size and its type."""

import re
from typing import Any

from meneuse.rules.pathfinder.creatures import SIZES, TYPES, creature_type_id, size_id, subtype_id
from meneuse.rules.statblocks.labels import folded


def _either(*names: str) -> str:
    return "|".join(re.sub("[- ]", r"[-\\s]*+", folded(name)) for name in sorted(names, key=len, reverse=True))


_SUBTYPES = r"(?:\s*+\((?P<subtypes>[^()]{0,200}+)\))?"
_TYPE = rf"(?P<type>{_either(*TYPES, *(name for names in TYPES.values() for name in names))})"
_FRENCH_SIZES = _either(*(name for names in SIZES.values() for name in names))
_KINDS = (
    re.compile(rf"\b(?P<size>{_either(*SIZES)})(?:-sized?)?\s++{_TYPE}\b{_SUBTYPES}"),
    re.compile(rf"\b{_TYPE}{_SUBTYPES},?\s*+(?:de\s++)?taille\s++(?P<size>{_FRENCH_SIZES})\b"),
)
_RATING = re.compile(r"\b(?:cr|fp)\b[ :]*+\s?[-\d]|\b(?:cr|fp)\d")
_EXPERIENCE = re.compile(r"\b(?:xp|px)\b[ :]*+\d|\d (?:xp|px)\b")
_LONGEST_NAME = 80


def has_title(plain: str) -> bool:
    return bool(_RATING.search(plain) or _EXPERIENCE.search(plain))


def is_head(plain: str) -> bool:
    return has_title(plain) or any(kind.search(plain) for kind in _KINDS)


def read_heads(head: str, count: int, *, table: bool, first: bool) -> list[tuple[str | None, dict[str, Any]]]:
    """The name and keys of each of `count` columns. Only the `first` block may be named by the text's first line."""
    plain = folded(head)
    kinds = _kinds(plain)[-count:]
    ratings = [] if table else [*_RATING.finditer(plain)]
    if (
        ratings
        and kinds
        and kinds[0].start() < ratings[-1].start()
        and "\n" in head[kinds[0].end() : ratings[-1].end()]
    ):
        kinds = []
    keys = [_keys(kind) for kind in kinds] if len(kinds) == count else [{} for _ in range(count)]
    marks = [*ratings[-1:], *([] if table else _EXPERIENCE.finditer(plain)), *kinds]
    if marks:
        line = _line_before(head, marks[0].start(), whole=not ratings)
    else:
        lines = head.strip().split("\n")
        line = lines[0] if first and len(lines[0]) <= _LONGEST_NAME and not table else lines[-1]
    if count == 1:
        return [(_title(line), keys[0])]
    names = re.split(r"\s*\t\s*| {2,}", line.strip())
    if len(names) < count and kinds:
        names = (
            [*filter(str.strip, head[: kinds[0].start()].split("\n"))] if "\t" not in head and "  " not in head else []
        )
        names = names if all(map(_title, names[-count:])) and "\n" in head[kinds[0].end() : kinds[-1].start()] else []
    return list(zip(map(_title, names[-count:]) if len(names) >= count else [None] * count, keys, strict=True))


def _kinds(plain: str) -> list[re.Match[str]]:
    return sorted((found for kind in _KINDS for found in kind.finditer(plain)), key=re.Match.start)


def _keys(kind: re.Match[str]) -> dict[str, Any]:
    keys: dict[str, Any] = {"size": size_id(kind["size"]), "type": creature_type_id(kind["type"])}
    subtypes = [subtype_id(word) for word in re.split(r"[,;]|\b(?:and|et)\b", kind["subtypes"] or "") if word.strip()]
    if "incorporeal" in subtypes:
        keys["incorporeal"] = True
    others = [word for word in dict.fromkeys(subtypes) if word and word != "incorporeal"]
    return keys | ({"subtypes": others} if others else {})


def _line_before(head: str, end: int, *, whole: bool) -> str:
    """Less the alignment, or the label, that a size comes after."""
    before = head[:end]
    if whole:
        before = re.sub(r"(?:\b(?:Always|Usually|Often) )?\b(?:[LNC][GE]|[LC]N|N) ?$", "", before[-400:])
        before = re.sub(r"(?i)size ?(?:/|and) ?type ?:?\s*$", "", before)
    lines = [line for line in before.rstrip("( \t\n").split("\n") if line.strip()]
    while len(lines) > 1 and re.match(r"(?i)\s*(?:sources?|male|female)\b", lines[-1]) and whole:
        lines.pop()
    if len(lines) > 1 and (lines[-2].rstrip().endswith(",") or re.match(r"\s*\(", lines[-1])):
        return " ".join(lines[-2:])
    return lines[-1] if lines else ""


def _title(line: str) -> str | None:
    """A line may hold the end of a sentence, of a menu or of another block before the name."""
    line = re.split(r"\t|(?<=\w{4})[.!?] |[>»;:] ", line.strip())[-1].strip(" -,:")
    if len(line) > _LONGEST_NAME or re.search(r"[-+]\d|\d[,)]", line):
        words = line.split()[-6:]
        while words and not all(word[0].isupper() for word in words):
            words.pop(0)
        line = " ".join(words)
    return line if any(map(str.isalpha, line)) and not line.endswith(".") else None
