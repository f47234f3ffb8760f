"""The text and the tables of some HTML, and the marks of footnotes."""

import html
import re

from meneuse.rules.random_tables.formats.cells import Line

_INLINE = "a|b|i|u|s|em|strong|span|font|small|big|sub|sup|mark|code|del|ins|abbr|cite|img"
_BLOCK = "p|br|hr|div|ul|ol|li|h[1-6]|blockquote|section|table|thead|tbody|tfoot|tr|td|th|caption|pre|dl|dt|dd"
# Any other word between < and > is a user's own, as in `the <monster> flees`.
_TAG = re.compile(rf"(?i)</?(?:({_BLOCK})|{_INLINE})(?:[\s/][^<>]{{0,2000}})?>|<!--[^<>]{{0,2000}}-->")
_RAISED = re.compile(r"(?i)<sup(?: [^<>]{0,200})?>[\s*_]{0,9}([0-9*†‡][0-9, *†‡]{0,9}?)[\s*_]{0,9}</sup>")
_RAISE = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", ", ")
_MARKS = re.compile(r"(?<![0-9 ]m)(?<![0-9 ][kc]m)(?<![0-9 ]ft)(?<![¹²³⁰-⁹])[¹²³⁰-⁹]+|[†‡]")


def raised(text: str) -> str:
    """The text with the digits of `<sup>` as superscripts."""
    return _RAISED.sub(lambda found: found[1].translate(_RAISE), text)


def untagged(text: str) -> str:
    return _TAG.sub(lambda found: " " if found[1] else "", text)


def from_html(text: str) -> str:
    return " ".join(html.unescape(untagged(raised(text))).split())


def unmarked(text: str) -> str:
    """The text without the marks of footnotes. The `²` of `10 m²` is not one."""
    bare = text if text.isascii() else _MARKS.sub("", text)
    return " ".join((bare.rstrip("* ") or text).split())


def from_html_table(source: str, number: int) -> tuple[str, list[Line]]:
    """The caption and the lines of a table in HTML, whose source begins at line `number` of the file."""
    head, *rows = re.split(r"(?i)<tr\b", source)
    number += head.count("\n")
    lines = []
    for row in rows:
        cells = []
        for cell in re.split(r"(?i)<t[dh]\b", row)[1:]:
            attributes, _, inside = cell.partition(">")
            span = re.search(r"""(?i)colspan=["']?([1-9][0-9]?)""", attributes)
            cells += [unmarked(from_html(inside)), *[""] * (int(span[1]) - 1 if span else 0)]
        lines.append(Line(tuple(cells), number))
        number += row.count("\n")
    return from_html(head), lines


def has_merged_rows(source: str) -> bool:
    return re.search(r"""(?i)rowspan=["']?(?:[2-9]|1[0-9])""", source) is not None
