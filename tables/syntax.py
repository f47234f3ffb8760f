"""Say why a line is not TOML. The parser's own messages are English only, and tell what it expected, not the cause."""

import re

from meneuse.tables.errors import DataError

_LONGEST_LINE = 2_000
# An apostrophe within a word opens no string.
_STRING_OR_COMMENT = re.compile(r""""(?:\\.|[^"\\])*+"|(?<!\w)'[^']*+'|(#.*)""")
_HIDDEN = "\0"
_NEEDS_QUOTES = r"""(?=[-\w ]*?(?:(?<=\w)(?: +[\w(]|['’(])|[^\W\x00-\x7f]))(?P<found>[^][{}=.,"\0\s][^][{}=.,"\0]*+)"""
# The first that fits the line is its cause. The line's comment is gone, and each whole string is one hidden character.
_CAUSES = {
    "odd-space": r"(?P<found>[^\S \t]|[\x01-\x08\x0e-\x1f\x7f\u200b-\u200f\u2060\ufeff])",
    "curly-quote": r"(?P<found>[“”„«»]|(?<!\w)[‘’])",
    "odd-minus": r"(?P<found>[\xad‐-―−])(?=[0-9])(?<![\w)].)",
    "open-string": r"""\"|(?<!\w)'""",
    "bare-name": rf"(?:^\s*\[+(?:[^]]*?\.)??\s*{_NEEDS_QUOTES})",
    "colon": r"^\s*[-\w]+\s*:",
    "bare-key": rf"(?:^|[{{,.])\s*{_NEEDS_QUOTES}=",
    "boolean": r"(?i)=\s*(?P<found>(?-i:T|F|TRUE|FALSE)(?:rue|alse)?|yes|no|oui|non|vrai|faux)\s*(?:[,}]|$)",
    "decimal-comma": r"=\s*(?P<found>[-+]?[0-9]+,[0-9]+)\s*$",
    "bare-text": r"""^[^=]*=\s*(?!true\s*$|false\s*$|[-+]?[0-9.]+\s*$)(?P<found>[^][{"'\s][^"]*)$""",
}


def syntax_fault(text: str, error: Exception) -> DataError:
    """Its `cause` is one of `_CAUSES`, `twice` or `backslash`, or None. `found` is the text that it is about."""
    lines = text.rstrip("\n").split("\n")
    place = re.search(r"at line (\d+)", str(error))
    number = min(int(place[1]), len(lines)) if place else len(lines)
    cause, found = _cause(lines[number - 1][:_LONGEST_LINE], str(error))
    return DataError("syntax", line=number, text=lines[number - 1].strip()[:60], cause=cause, found=found)


def _cause(line: str, told: str) -> tuple[str | None, str]:
    if re.match("Cannot (?:declare|overwrite)|Duplicate", told):
        return "twice", ""
    if re.match("Unescaped|Invalid hex", told):
        return "backslash", ""
    bare = _STRING_OR_COMMENT.sub(lambda found: "" if found[1] else _HIDDEN, line)
    for cause, pattern in _CAUSES.items():
        if match := re.search(pattern, bare):
            found = match.groupdict().get("found") or ""
            return cause, f"U+{ord(found):04X}" if cause in ("odd-space", "odd-minus") else found.strip()[:60]
    return None, ""
