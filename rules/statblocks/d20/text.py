"""The text of a d20 block: without case or accents, with its lines unwrapped, or as the items of a list."""

import re
import unicodedata

_FOLDED = bytes(ord(unicodedata.normalize("NFD", chr(code).lower())[0]) for code in range(256))


def folded(text: str) -> str:
    """The text without case or accents. It keeps its length, so that a place in one is the same place in the other."""
    return text.encode("latin-1", "replace").translate(_FOLDED).decode("latin-1")


_UNFINISHED = re.compile(r"(?:[-,/+(]|\b(?:and|or|plus|to|et|ou|de|des|du|au|aux))$", re.IGNORECASE)
_GOES_ON = re.compile(r"[-+/(),;\d]|(?:[^\W\d]+|(?i:touch ac|flat.footed(?: ac)?|ff ac))\.?:? ?[-+]? ?\d")
_AN_ATTACK = re.compile(r"[^()]{1,80}[-+]\d[^()]{0,30}\(\d")


def unwrapped(text: str, *, ends_in_number: bool = False) -> tuple[str, list[str]]:
    """Join the lines that belong to a field, and give them with the stray lines that follow."""
    own: list[str] = []
    depth = 0
    lines = [" ".join(line.split()) for line in text.split("\n") if line.strip()]
    for place, line in enumerate(lines):
        last = own[-1] if own else ""
        if line.isdigit() and last[-1:] in tuple("0123456789)") and depth <= 0:
            continue  # a page's number
        if own and not (
            depth > 0
            or line[0].islower()
            or _UNFINISHED.search(last[-6:])
            or _GOES_ON.match(line)
            or (line.isupper() and last.upper() == last)
            or (ends_in_number and (last[-1].isalpha() or _AN_ATTACK.match(line)))
        ):
            return _joined(own), lines[place:]
        own.append(line)
        depth += line.count("(") - line.count(")")
    return _joined(own), []


def _joined(lines: list[str]) -> str:
    text = "".join(line if re.search(r"\d[-+/]$|\)/$", line[-2:]) else f"{line} " for line in lines)
    return text.strip(" ,;:=")


def items(text: str, separators: str = ",;") -> list[str]:
    """Split a list at its separators, except those within brackets or within a number."""
    found, depth, start = [], 0, 0
    for mark in re.finditer(rf"[()]|(?<!\d)[{separators}]|[{separators}](?!\d)", text):
        depth = max(0, depth + (mark[0] == "(") - (mark[0] == ")"))
        if mark[0] not in "()" and not depth:
            found.append(text[start : mark.start()])
            start = mark.end()
    return [item.strip(" .,") for item in (*found, text[start:]) if any(map(str.isalnum, item))]
