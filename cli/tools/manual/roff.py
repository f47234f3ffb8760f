"""Lines of a man page. They are ASCII, so that no reader has to guess their encoding."""

import unicodedata
from collections.abc import Iterable

# Left alone, the first five would be typeset, and could not be pasted into a shell.
_GLYPHS = {
    "-": r"\-", "'": r"\(aq", "`": r"\(ga", "~": r"\(ti", "^": r"\(ha", '"': r"\(dq", "\\": r"\e",
    "\u00a0": r"\~", "\u202f": r"\~", "…": "...", "−": r"\-",
}  # fmt: skip
_ACCENTS = {"\u0301": "'", "\u0300": "`", "\u0302": "^", "\u0308": ":"}
# whatis and apropos read these by their names only.
_GLYPHS |= {"ç": r"\(,c", "œ": r"\(oe"} | {
    unicodedata.normalize("NFC", vowel + mark): rf"\({accent}{vowel}"
    for mark, accent in _ACCENTS.items()
    for vowel in "aeiouAEIOU"
}


def escaped(text: str) -> str:
    line = "".join(_GLYPHS.get(c) or (c if c.isascii() else rf"\[u{ord(c):04X}]") for c in text.replace("\n", " "))
    return rf"\&{line}" if line.startswith(".") else line


def bold(text: str) -> str:
    return rf"\fB{escaped(text)}\fR"


def title(name: str, manual: str) -> list[str]:
    """It has no date, so that a page changes only with its command. No word is hyphenated, as it may be an option."""
    return [f'.TH {escaped(name.upper())} 1 "" meneuse "{escaped(manual)}"', ".nh", ".ad l"]


def section(heading: str, lines: list[str]) -> list[str]:
    return _headed(".SH", heading.upper(), lines)


def subsection(heading: str, lines: list[str]) -> list[str]:
    return _headed(".SS", heading, lines)


def _headed(macro: str, heading: str, lines: list[str]) -> list[str]:
    return [f'{macro} "{escaped(heading)}"', *lines[lines[0] == ".PP" :]] if lines else []


def paragraphs(*texts: str) -> list[str]:
    return [line for text in texts for line in (".PP", escaped(text))]


def terms(rows: Iterable[tuple[str, str]]) -> list[str]:
    return [line for term, text in rows for line in (".TP", bold(term), escaped(text))]


def code(lines: Iterable[str]) -> list[str]:
    return [".PP", ".nf", *map(escaped, lines), ".fi"]


def indented(label: str, lines: list[str]) -> list[str]:
    return [".PP", escaped(label), ".RS", *lines[lines[0] == ".PP" :], ".RE"]


def references(names: Iterable[str]) -> list[str]:
    return [", ".join(f"{bold(name)}(1)" for name in names)]
