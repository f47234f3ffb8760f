"""The size, the type and the subtypes of a d20 creature, wherever its head has them."""

import re
from collections.abc import Sequence
from typing import Any

from meneuse.rules.d20.sheets.creature_names import SIZES, TYPES, creature_type_id, size_id, subtype_id
from meneuse.rules.statblocks.block import Draft
from meneuse.rules.statblocks.d20.text import folded


def _either(*names: str) -> str:
    return "|".join(re.sub("[- ]", r"[-\\s]*+", folded(name)) for name in sorted(names, key=len, reverse=True))


_SUBTYPES = r"(?:\s*+\((?P<subtypes>\(?[^()]{0,200}+)\)+)?"
_TYPE = rf"(?P<type>{_either(*TYPES, *(name for names in TYPES.values() for name in names))})"
_SIZES = _either(*SIZES)
_SIZE = rf"(?P<size>{_SIZES})(?:[- ]sized?)?"
_FRENCH_SIZES = _either(*(name for names in SIZES.values() for name in names))
_KINDS = (
    re.compile(rf"\b{_SIZE}\s++{_TYPE}\b{_SUBTYPES}"),
    re.compile(rf"\b{_TYPE}{_SUBTYPES},?\s*+(?:de\s++)?taille\s++(?P<size>{_FRENCH_SIZES})\b"),
)
ALIGNMENT = r"\b(?:[lnc][ge]|[lc]n|n|(?:(?:lawful|neutral|chaotic|true) )?(?:good|evil|neutral))"
# With no known type beside it, a word is a size only after its label, an alignment or a rating.
_LONE_SIZES = (
    re.compile(rf"(?:\bsize(?: ?/ ?type)?[: \t]++|(?:(?m:^) *+{ALIGNMENT},?|\d;) ++){_SIZE}(?![-\w])"),
    re.compile(rf"(?m)(?:\bde )?\btaille[: \t]++(?P<size>{_FRENCH_SIZES})(?=,? *+(?:[lnc][bmn]?)? *+$)"),
)
_ANY_SIZE = re.compile(rf"\b(?P<size>{_SIZES})\b|\b(?P<french>(?:tres )?\w+) taille\b")
_ANY_TYPE = re.compile(rf"\b{_TYPE}\b(?= *+(?:[(,;]|$|de )){_SUBTYPES}")
_MOST_WORDS = 6


def read_kind(text: str) -> Draft:
    """Read a text that has nothing but a size, a type and subtypes, any of which may be missing."""
    found = re.match(rf"(?:(?P<size>{_SIZES}|{_FRENCH_SIZES})\b)? ?(?:{_TYPE}\b)?{_SUBTYPES}", folded(text))
    assert found
    draft = Draft(_keys(found))
    draft.leave(text[found.end() :])
    return draft


def kind_draft(kind: re.Match[str] | None, name: str = "", lines: Sequence[str] = ()) -> Draft:
    """A draft with the size and type that were matched.

    What the match lacks is sought in the `lines` under the name. A line that seems to give a size in vain is unread.
    """
    draft = Draft(_keys(kind) if kind else {})
    for line in (line for line in lines[-5:] if len(line.split()) <= 2 * _MOST_WORDS and not line.endswith(".")):
        plain, short = folded(line), len(line.split()) <= _MOST_WORDS
        sizes = [size_id(size or french) for size, french in _ANY_SIZE.findall(plain)]
        if short and len(sizes) == 1 and sizes[0]:
            draft.keys.setdefault("size", sizes[0])
        if typed := short and "type" not in draft.keys and _ANY_TYPE.search(plain):
            draft.keys |= _keys(typed)
        unsized = "size" not in draft.keys and (sizes or typed or re.search(r"\b(?:size|taille)\b", plain))
        if unsized or re.match(r"\s*(?:subtype|sous-type)", plain):
            draft.leave(line)
    if "size" not in draft.keys and _ANY_SIZE.search(folded(name)):
        draft.leave(name)
    return draft


def kinds_in(plain: str) -> list[re.Match[str]]:
    """Each size with its type in a folded text or, if there is none, each size that stands alone."""
    for patterns in (_KINDS, _LONE_SIZES):
        if kinds := [found for pattern in patterns for found in pattern.finditer(plain)]:
            return sorted(kinds, key=re.Match.start)
    return []


def has_its_line(kind: re.Match[str]) -> bool:
    """Whether the size and type stand on a line of their own, and not in a sentence."""
    plain = kind.string
    before, after = plain[: kind.start()].rpartition("\n")[2], plain[kind.end() :].partition("\n")[0]
    return bool(re.fullmatch(rf"\s*+(?:{ALIGNMENT} )?", before)) and len(after.split()) <= 2 and "." not in after


def _keys(kind: re.Match[str]) -> dict[str, Any]:
    parts = kind.groupdict()
    keys: dict[str, Any] = {"size": size_id(parts["size"])} if parts.get("size") else {}
    keys |= {"type": creature_type_id(parts["type"])} if parts.get("type") else {}
    words = re.split(r"[,;]|\b(?:and|et)\b", parts.get("subtypes") or "")
    subtypes = [subtype_id(word) for word in words if word.strip() and not re.search(r"\d", word)]
    if "incorporeal" in subtypes:
        keys["incorporeal"] = True
    others = [word for word in dict.fromkeys(subtypes) if word and word != "incorporeal"]
    return keys | ({"subtypes": others} if others else {})
