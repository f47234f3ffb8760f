"""The text within some HTML, and the marks of footnotes."""

import html
import re

_INLINE = "a|b|i|u|s|em|strong|span|font|small|big|sub|sup|mark|code|del|ins|abbr|cite|img"
_BLOCK = "p|br|hr|div|ul|ol|li|h[1-6]|blockquote|section|table|thead|tbody|tfoot|tr|td|th|caption|pre|dl|dt|dd"
# Any other word between < and > is a user's own, as in `the <monster> flees`.
_TAG = re.compile(rf"(?i)</?(?:({_BLOCK})|{_INLINE})(?:[\s/][^<>]{{0,2000}})?>|<!--[^<>]{{0,2000}}-->")
_RAISED = re.compile(r"(?i)<sup(?: [^<>]{0,200})?>[\s*_]{0,9}([0-9*†‡][0-9, *†‡]{0,9}?)[\s*_]{0,9}</sup>")
_RAISE = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹", ", ")
_MARKS = re.compile(r"(?<![0-9 ]m)(?<![0-9 ][kc]m)(?<![0-9 ]ft)(?<![¹²³⁰-⁹])[¹²³⁰-⁹]+|[†‡]")


def raised(text: str) -> str:
    """With the digits of `<sup>` as superscripts."""
    return _RAISED.sub(lambda found: found[1].translate(_RAISE), text)


def untagged(text: str) -> str:
    return _TAG.sub(lambda found: " " if found[1] else "", text)


def from_html(text: str) -> str:
    return " ".join(html.unescape(untagged(raised(text))).split())


def unmarked(text: str) -> str:
    """Without the marks of footnotes. `10 m²` has none."""
    bare = text if text.isascii() else _MARKS.sub("", text)
    return " ".join((bare.rstrip("* ") or text).split())
