"""The challenge rating of each creature of an entry. None is better than a neighbour's."""

import re

from meneuse.rules.fight.rating import Rating, rating_of
from meneuse.rules.names import words_of
from meneuse.rules.statblocks.d20.layout import Entry

_FIGURE = r"1 ?[/⁄] ?\d{1,2}+|\d{1,3}+(?:[.,]\d++)?+|[½⅓¼⅙⅛]"
_IN_FULL = "challenge rating|facteur de puissance"
# How far a title's rating may be from the start of its name.
_TITLE = 160


def challenge_ratings(entry: Entry, names: list[str | None], *, first: bool) -> list[Rating | None]:
    """One for each name. Only the `first` entry has nobody else's last lines above it."""
    if entry.name is not None:
        figures = [re.findall(_FIGURE, field.text)[:1] for field in entry.fields if field.key == "cr"]
        found = figures[0] if figures else []
    else:
        found = _in_title(entry, names[0], first) if len(names) == 1 else []
        found = found or _in_a_row(entry, len(names), first)
    return [*map(rating_of, found)] if len(found) == len(names) else [None] * len(names)


def _in_title(entry: Entry, name: str | None, first: bool) -> list[str]:
    """The last one above the block, if it follows the name and is in no sentence."""
    label = f"cr|fp|{_IN_FULL}" if first else "cr|fp"
    head = entry.head
    for found in [*re.finditer(rf"(?i)\b(?:{label})[ :\t]*+\s?({_FIGURE})", head)][-1:]:
        named = set(words_of(name or "")) <= set(words_of(head[max(0, found.start() - _TITLE) : found.start()]))
        named = named or bool(entry.heading and entry.heading not in head[found.end() :])
        if (named or first) and not head[found.end() :].partition("\n")[0].rstrip().endswith("."):
            return [found[1]]
    return []


def _in_a_row(entry: Entry, count: int, first: bool) -> list[str]:
    """A row of 3.5's table, such as `5 (noble 8)`, or a line of someone's notes on a lone creature."""
    text = "".join(f"\n{field.label} {field.text}" for field in entry.fields)
    alone = first and entry.text.rstrip().endswith(entry.fields[-1].text.rstrip())
    label = f"cr|fp|{_IN_FULL}" if alone else _IN_FULL
    start = rf"\b(?:{_IN_FULL})" if entry.table else rf"[\n;][ \t]*+(?:{label})"
    if not (row := re.search(rf"(?i){start}\b[\s:]*+((?:\([^()]*+\)|[^a-z()])*+)", text)):
        return []
    figures = re.findall(r"1[/⁄]\d\d?|\d++(?:\.\d++)?|[½⅓¼⅙⅛]|-", re.sub(r"\([^()]*\)", " ", row[1]))
    return figures[:1] if count == 1 else figures
