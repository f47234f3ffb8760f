"""The tables and the lists of a Markdown note."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.token import Token
from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.random_tables.columns import die_in
from meneuse.rules.random_tables.formats.cells import Line
from meneuse.rules.random_tables.formats.grid import from_grid
from meneuse.rules.random_tables.formats.items import Item
from meneuse.rules.random_tables.formats.lists import from_items, gives_odds
from meneuse.rules.random_tables.formats.markup import from_html_table, has_merged_rows, raised, unmarked, untagged
from meneuse.rules.random_tables.formats.ranged_lists import are_ranged, has_range, likeliest_split, splits_of
from meneuse.rules.random_tables.formats.side_by_side import one_row_a_line
from meneuse.rules.random_tables.row_text import ROLLER
from meneuse.rules.random_tables.spans import follows
from meneuse.rules.random_tables.table import RandomTable
from meneuse.rules.random_tables.titles import LONGEST_NAME, Titles, caption_in
from meneuse.tables import DataError

# Front matter, and Obsidian's comments. In code, which is matched to be kept, `%%` begins none.
_UNSEEN = re.compile(
    r"(?m)\A---[ \t]*\n(?:.*\n){0,500}?(?:---|\.\.\.)[ \t]*$|%%(?s:.*?)%%|^%%(?s:.*)"
    r"|(?P<code>^```[^`\n]*+$(?s:.*?)(?:^```|\Z)|`[^`\n]*+`)"
)
# Converters leave the caption at the end of the line of dashes, under an empty header.
_LATE_CAPTION = re.compile(r"(?m)^\| *+(\|[ |]*+\n\|[-:| ]++)(Table ?:.*)$")
_PIPED_LINK = re.compile(r"(\[\[[^][|\n]{0,300}[^][|\n\\])\|(?=[^][|\n]{0,300}\]\])")
_DASHES = re.compile(r"[-:=]{2,}")
_PANDOC = re.compile(r"(?m)^ *+(?:-{3,}+(?: ++-{3,}+)++|\+(?:[-=:]{3,}+\+){2,}+) *+$")
_BOLD_CELL = re.compile(r"(?m)^[>| ]*+(?:\*\*|__)")
_LABEL = re.compile(r"(\*\*|__)[^*_]{1,40}\1:? *\S|[^\W\d][^:]{0,30}: *\S")
_MAY_HAVE_ODDS = re.compile(r"^[*_]{0,2}[0-9]|[0-9%][)\]]? *$")
_ANCHOR = re.compile(r"(?m)^\^([-\w]{1,60}) *$")
_CONTENTS = re.compile(r"\[\[#[^][]*\]\]|\[[^][]*\]\(#[^()]*\)")


class _Found(Struct):
    """A grid, a list, or else a table that is not read, with the code of its fault."""

    titles: Titles
    parent: str
    section: int
    line: int
    lines: list[Line] = []
    items: list[Item] = []
    fault: str = ""
    labelled: int = 0  # rows that begin in bold


@cache
def _block_parser() -> MarkdownIt:
    """Prose is most of a note, and its markup is never needed."""
    return MarkdownIt("commonmark").enable("table").disable(["inline", "text_join"])


def from_markdown(text: str) -> Iterator[tuple[RandomTable, str]]:
    """The tables of a note, each with the heading above its own.

    Beside a table of ranges, a plain list with no title is a remark, and is left out.
    """
    text = _UNSEEN.sub(lambda found: found["code"] or "\n" * found[0].count("\n"), text)
    text = ROLLER.sub(lambda found: re.sub(r"\\?\|", r"\\|", found[0]), text)
    text = _PIPED_LINK.sub(r"\1\\|", _LATE_CAPTION.sub(r"| \2 \1", text))
    found = _Note(text).found
    read = [(one, table) for one in found for table in _tables(one)]
    ranged = {one.section for one, table in read if one.lines and not table.incidental}
    for one, table in read:
        if not (one.items and table.incidental and one.section in ranged) or one.titles.caption or one.titles.label:
            yield _judged(table, one), one.parent


def _tables(found: _Found) -> Iterable[RandomTable]:
    if found.fault:
        return [found.titles.unread(found.fault, found.line)]
    if found.items:
        return [from_items(found.items, found.titles)]
    return from_grid(found.lines, found.titles, headed=True)


def _judged(table: RandomTable, found: _Found) -> RandomTable:
    """Mark a table that looks like a stat block: a grid of one row, or lines that each begin with a label."""
    is_profile = 2 * found.labelled > len(table.rows) or (bool(found.lines) and len(table.rows) == 1)
    return replace(table, is_profile=table.incidental and is_profile)


class _Note:
    def __init__(self, text: str) -> None:
        self.found: list[_Found] = []
        self._source = text.split("\n")
        self._inline = _Inline(text)
        self._headings: list[tuple[str, str]] = []
        self._titles, self._section = Titles(), 0
        self._last: _Found | None = None  # if nothing has come since
        self._read_to = 0
        for block in _blocks(_block_parser().parse(text, self._inline.references)):
            start, end = block[0].map or (0, 0)
            if start >= self._read_to:
                self._read(block, start, end)

    def _read(self, block: Sequence[Token], start: int, end: int) -> None:
        kind, source, last = block[0].type, "\n".join(self._source[start:end]), self._last
        if kind == "heading_open" and not _PANDOC.search(source):
            self._enter(block[0].tag, self._inline.text(block[1].content))
        elif kind == "table_open":
            self._add_grid(list(self._grid(block)), start).labelled += len(_BOLD_CELL.findall(source))
        elif kind.endswith("list_open"):
            self._add_items(block, start)
        elif kind == "html_block" and "<table" in source.lower():
            self._add_html(start)
        elif kind != "fence" and _PANDOC.search(source) and "|-" not in source.replace(" ", ""):
            if not (self.found and self.found[-1].fault and self.found[-1].section == self._section):
                self._begin(start).fault = "not-piped"
        elif kind == "paragraph_open":
            self._read_paragraph(block[1].content.split("\n"), start)
        if (anchor := _ANCHOR.search(source)) and (last := self._last or last):
            last.titles = replace(last.titles, anchor=anchor[1])

    def _enter(self, level: str, heading: str) -> None:
        self._headings = [*(one for one in self._headings if one[0] < level), (level, heading)]
        self._titles, self._last = Titles(heading=caption_in(heading) or heading), None
        self._section += 1

    def _begin(self, start: int) -> _Found:
        parent = self._headings[-2][1] if len(self._headings) > 1 else ""
        self._last = _Found(self._titles, parent, self._section, start + 1)
        self.found.append(self._last)
        self._titles = Titles(heading=self._titles.heading)
        return self._last

    def _read_paragraph(self, lines: Sequence[str], start: int) -> None:
        """Rows that lack their line of dashes, or that a blank line cut off, are a table all the same."""
        if any(map(_MAY_HAVE_ODDS.search, lines)) and "|" not in lines[-1][:1] and self._add_lines(lines, start):
            return
        last, self._last = self._last, None
        piped = next((place for place, line in enumerate(lines) if line.lstrip().startswith("|")), len(lines))
        for line in lines[:piped]:
            text = self._inline.text(line) if len(line) <= LONGEST_NAME and re.search(r"(?i)^\W|^_|table", line) else ""
            is_label = text and not caption_in(text) and re.fullmatch(r"\s*(\*\*|__).*\1:?\s*", line)
            caption = caption_in(text) or self._titles.caption
            self._titles = replace(self._titles, caption=caption, label=text.strip("*_ ") if is_label else "")
        if last and last.lines and self._titles.caption and not last.titles.caption and len(lines) == piped == 1:
            self._caption_below(last, start + 1)
        rows = [self._piped(line, start + place + 1) for place, line in enumerate(lines) if place >= piped]
        if rows and not piped and last and last.lines:
            self._last = last
            last.lines += rows
        elif len(rows) > 1:
            self._begin(start + piped).lines = rows

    def _add_lines(self, lines: Sequence[str], start: int) -> bool:
        """Lines with no bullets are a list only if they give odds, or go on with the ranges of such a list."""
        items = [Item(self._inline.text(line), start + at + 1, is_line=True) for at, line in enumerate(lines)]
        items = [item for item in items if item.text]
        is_open = self._last and self._last.items and self._last.items[-1].is_line
        before, titles = (self._last.items, self._last.titles) if self._last and is_open else ([], self._titles)
        above = next((at for at, item in enumerate(items[:3]) if has_range(item)), 0)
        header = " ".join(item.text for item in items[:above])
        try:
            rows, die = one_row_a_line(items[above:], header), die_in(header) or die_in(str(titles))
        except DataError as fault:
            self._begin(start + above).fault = fault.code
            return True
        last, first = (
            next(filter(None, map(likeliest_split, reversed(before))), None),
            rows and likeliest_split(rows[0]),
        )
        if not (last and first and last.last + 1 == first.first):
            if len(rows) < 2 or not (are_ranged(rows, die) or gives_odds(rows)):
                return False
            self._titles = self._titles.with_title(header, names_it=False)
            self._last = None if header else self._last
        self._list(start).items += rows
        return True

    def _caption_below(self, table: _Found, after: int) -> None:
        """Give a table the caption under it, as Pandoc writes it, unless another table or a list comes next."""
        following = next((line for line in self._source[after : after + 3] if line.strip()), "#")
        if following.startswith("#"):
            table.titles, self._titles = replace(table.titles, caption=self._titles.caption), Titles()

    def _piped(self, line: str, number: int) -> Line:
        cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"))
        return self._line(cells, number, "|" not in line)

    def _line(self, cells: Sequence[str], number: int, loose: bool) -> Line:
        is_rule = all(_DASHES.fullmatch(cell.strip()) for cell in cells if cell.strip())
        return Line(tuple([self._inline.text(cell.strip()) for cell in cells if not is_rule]), number, loose)

    def _grid(self, block: Sequence[Token]) -> Iterator[Line]:
        cells: list[str] = []
        number = 0
        for token in block:
            if token.type == "tr_open" and token.map:
                cells, number = [], token.map[0] + 1
            elif token.type == "inline":
                cells.append(token.content)
            elif token.type == "tr_close":
                yield self._line(cells, number, "|" not in self._source[number - 1] and len(cells) > 1)

    def _add_grid(self, lines: list[Line], start: int) -> _Found:
        """A table that a page cut in two goes on under the same header."""
        before = self._last.lines if self._last else []
        ends = [cell for line in (*before[-1:], *lines[1:2]) for cell in line.cells[:1]]
        goes_on = len(ends) == 2 and before[0].cells == lines[0].cells and follows(*ends)
        found = self._last if self._last and goes_on else self._begin(start)
        found.lines += lines
        return found

    def _add_items(self, block: Sequence[Token], start: int) -> None:
        """A change of bullet does not end a list."""
        groups: list[tuple[Token, list[str]]] = []
        for token in block:
            if token.type == "list_item_open" and token.level == block[0].level + 1:
                groups.append((token, []))
            elif token.type == "inline":
                groups[-1][1].append(re.sub(r"^\[[ xX]\] ", "", token.content))
        if all(_CONTENTS.fullmatch(texts[0]) for _token, texts in groups if texts):
            return
        found = self._list(start)
        for token, sources in groups:
            first, *others = (sources or [""])[0].split("\n")
            # Markdown takes `2-5. wolves` for more of the item above.
            are_rows = token.info and all(any(split.sign for split in splits_of(Item(more, 0))) for more in others)
            own = others if are_rows else []
            text, *under = map(self._inline.text, [first] if own else sources or [""])
            line = (token.map or [start])[0] + 1
            # Markdown takes a dash, which stands for nothing, for a list with no items.
            if text := text or "-" * self._source[line - 1].rstrip().endswith(" -"):
                found.items.append(Item(f"{token.info}. {text}" if token.info else text, line, tuple(under)))
                found.labelled += not token.info and bool(_LABEL.match(first))
            found.items += [Item(self._inline.text(more), line + place) for place, more in enumerate(own, 1)]

    def _list(self, start: int) -> _Found:
        return self._last if self._last and self._last.items else self._begin(start)

    def _add_html(self, start: int) -> None:
        ends = (end for end in range(start, len(self._source)) if "</table" in self._source[end].lower())
        self._read_to = next(ends, len(self._source)) + 1
        source, found = "\n".join(self._source[start : self._read_to]), self._begin(start)
        caption, found.lines = from_html_table(source, start + 1)
        found.titles = found.titles.with_title(caption)
        found.fault = "merged-rows" if has_merged_rows(source) else ""


def _blocks(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each block with all that is in it. A quote or a callout is looked through, and a table comes out of its list."""
    block: list[Token] = []
    tables: list[list[Token]] = []
    for token in tokens:
        if tables and tables[-1][-1].type != "table_close":
            tables[-1].append(token)
        elif block and token.type == "table_open":
            tables.append([token])
        elif block or not token.type.startswith("blockquote"):
            block.append(token)
            if token.nesting < 1 and token.level == block[0].level:
                yield from (block, *tables)
                block, tables = [], []


_HAS_MARKUP = re.compile(r"[*_`~<&\\\[=^]")
# Most cells have no other markup, and are spared the parser.
_SIMPLE = re.compile(r"(?<![^ ])(__?|\*\*?)(\w(?<!_)[^*_]{0,200}?[^\W_])\1(?![^ ,.])")
# Rollers, links and the products of dice are set aside, or their brackets and stars would be read as markup.
_KEPT = re.compile(rf"{ROLLER.pattern}|\[\[[^][]{{1,300}}\]\]|(?<=[0-9])\*(?=[0-9])|\ue000")
_FOOTNOTE = re.compile(r"\[\^[^][ ]{1,30}\]|\^[0-9, ]{1,9}\^|(?:^|\s)\^[-A-Za-z0-9]{1,60}$")
_STRONG_NUMBER = re.compile(r"(?<=\S) ?(___|\*\*\*)([0-9]{1,2})(?:, ?[0-9]{1,2}){0,5}\1")
_NOTED = re.compile(r"(?m)^[| ]{0,9}(?:___|\*\*\*)([0-9]{1,2})(?![0-9])")


@cache
def _inline_parser() -> MarkdownIt:
    return MarkdownIt("commonmark").enable(["table", "strikethrough"])


class _Inline:
    """Strips the markup from a cell, an item or a heading.

    `document` says which numbers are those of footnotes, and `references` are its link definitions.
    """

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
        text = untagged(_plain(_inline_parser().parseInline(source, self.references)))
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
