"""The text of a cell, an item or a heading of Markdown, without its markup."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token

from meneuse.rules.random_tables.formats.markup import raised, unmarked, untagged
from meneuse.rules.random_tables.pieces import ROLLER

_HAS_MARKUP = re.compile(r"[*_`~<&\\\[=^]")
# Most cells have no other markup, and are spared the parser.
_SIMPLE = re.compile(r"(?<![^ ])(__?|\*\*?)(\w(?<!_)[^*_]{0,200}?[^\W_])\1(?![^ ,.])")
# Rollers, links and the products of dice are set aside, or their brackets and stars would be read as markup.
_KEPT = re.compile(rf"{ROLLER.pattern}|\[\[[^][]{{1,300}}\]\]|(?<=[0-9])\*(?=[0-9])|\ue000")
_FOOTNOTE = re.compile(r"\[\^[^][ ]{1,30}\]|\^[0-9, ]{1,9}\^|(?:^|\s)\^[-A-Za-z0-9]{1,60}$")
_STRONG_NUMBER = re.compile(r"(?<=\S) ?(___|\*\*\*)([0-9]{1,2})(?:, ?[0-9]{1,2}){0,5}\1")
_NOTED = re.compile(r"(?m)^[| ]{0,9}(?:___|\*\*\*)([0-9]{1,2})(?![0-9])")


@cache
def parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


class Inline:
    """`document` says which numbers are those of footnotes, and `references` are its link definitions."""

    def __init__(self, document: str) -> None:
        self.references: dict[str, Any] = {}
        self._noted = set(_NOTED.findall(document))

    def text(self, source: str) -> str:
        if not _HAS_MARKUP.search(plain := _SIMPLE.sub(r"\2", source)):
            return unmarked(plain)
        kept: dict[str, str] = {}

        def keep(found: re.Match[str]) -> str:
            kept[key := f"\ue000{len(kept)}\ue000"] = found[0].replace("\\|", "|")
            return key

        source = _STRONG_NUMBER.sub(lambda found: "" if found[2] in self._noted else found[0], raised(source))
        source = _FOOTNOTE.sub("", _KEPT.sub(keep, source))
        # A mark against the end of an emphasis keeps it from closing.
        source = re.sub(r"(?<=\S_)[0-9]{1,2}$", "", source) if source.startswith("_") else source
        text = untagged(_plain(parser().parseInline(source, self.references)))
        text = unmarked(re.sub(r"==(\S[^=]{0,300})==", r"\1", text))
        return re.sub(r"\ue000[0-9]{1,9}\ue000", lambda found: kept.get(found[0], ""), text)


def _plain(tokens: Iterable[Token]) -> str:
    parts = []
    for token in tokens:
        if token.children is not None:
            parts.append(_plain(token.children))
        else:
            parts.append(" " if token.type.endswith("break") else token.content)
    return "".join(parts)
