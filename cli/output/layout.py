"""Lay a page or a refusal out with Rich. Rich is slow to import, so only output for people imports this."""

import re
from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import groupby, zip_longest
from typing import cast

from rich.cells import cell_len
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.output.page import Bars, Grid, Page, Prose, Row, Verbatim
from meneuse.cli.terminal import Terminal

GAP = 2

_TAG_COLUMN = 40
_LONGEST_BAR = 40
_EIGHTHS = " ▏▎▍▌▋▊▉█"
_LONGEST_MESSAGE = 1500
_CONTEXT = 30
# Rich breaks a line at any space. French puts one before its double signs, and a number keeps its unit, so those are
# hidden from it behind characters that `Terminal.plain` never lets through.
_UNBREAKABLE = re.compile(r"(?<=«) | (?=[:;?!%»]|m\b)|[\u00a0\u202f]")
_STAND_INS = {" ": "\ud800", "\u00a0": "\ud801", "\u202f": "\ud802"}
_SPACES = {ord(stand_in): space for space, stand_in in _STAND_INS.items()}
_MEASURING = Console(file=StringIO())


def show(page: Page, terminal: Terminal) -> None:
    terminal.write(page_text(page, terminal))


def page_text(page: Page, terminal: Terminal) -> str:
    layout = _Layout(terminal)
    return layout.render(layout.page(page))


def refusal_text(refusal: Refusal, terminal: Terminal) -> str:
    layout = _Layout(terminal)
    return layout.render(layout.refusal(refusal))


def wrap(text: str, width: int) -> list[str]:
    lines = _Layout(Terminal()).text(text).wrap(_MEASURING, width)
    return [line.plain.rstrip().translate(_SPACES) for line in lines]


def widest_word(cells: Iterable[str]) -> int:
    return max(1, *(cell_len(word) for cell in cells for word in _glued(cell).split(" ")))


def _glued(text: str) -> str:
    return _UNBREAKABLE.sub(lambda space: _STAND_INS[space[0]], text)


class _Layout:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal, self.width = terminal, terminal.width

    def render(self, parts: Iterable[RenderableType]) -> str:
        """Into text, which the terminal writes: Rich would exit with 1 on a closed pipe."""
        written = StringIO()
        console = Console(
            file=written,
            width=self.width,
            color_system="standard" if self.terminal.has_colour else None,
            # The terminal has already heeded the environment, which Rich would read again.
            force_terminal=False,
            no_color=False,
            legacy_windows=False,
        )
        console.print(Group(*parts), crop=False)
        return "".join(f"{line.rstrip()}\n" for line in written.getvalue().translate(_SPACES).split("\n")[:-1])

    def text(self, text: str, style: str = "") -> Text:
        """Users' text goes in as `Text`, and so is never read as markup."""
        return Text.assemble((_glued(self.terminal.plain(text)), style), overflow="fold")

    def paragraph(self, text: str, indent: int = 0, style: str = "") -> RenderableType:
        return Padding.indent(self.text(text, style), indent)

    def unwrapped(self, text: str, style: str = "") -> Text:
        return Text.assemble((self.terminal.plain(text), style), no_wrap=True, overflow="ignore")

    def page(self, page: Page) -> Iterator[RenderableType]:
        yield from self.title(page)
        labels = (self.text(block.label).cell_len for block in page.blocks if isinstance(block, Row))
        width = 1 + max((width for width in labels if width <= self.width * 2 // 5), default=0)
        blocks = [*page.blocks, *(Prose(note, "dim") for note in page.notes)]
        for is_row, group in groupby(blocks, lambda block: isinstance(block, Row)):
            run = list(group)
            yield from self.rows(cast(list[Row], run), width) if is_row else map(self.block, run)

    def block(self, block: object) -> RenderableType:
        match block:
            case Grid():
                return self.grid(block)
            case Bars():
                return self.bars(block)
            case Verbatim():
                return Group(*map(self.unwrapped, block.text.splitlines()))
        assert isinstance(block, Prose)
        return self.paragraph(block.text, block.indent, block.style)

    def title(self, page: Page) -> Iterator[RenderableType]:
        """The verdict, with the tag on its last line if there is room."""
        if not page.title.text:
            return
        *first, last = wrap(self.terminal.plain(page.title.text), self.width)
        *lines, last_line = (self.text(line, page.title.style) for line in (*first, last))
        tag, used = self.text(page.tag, "dim"), last_line.cell_len
        room = self.width - tag.cell_len
        yield from lines
        if used + GAP <= room:
            yield Text.assemble(last_line, " " * max(min(_TAG_COLUMN, room) - used, GAP), tag)
        else:
            yield last_line
            if page.tag:
                yield Padding.indent(tag, GAP)

    def rows(self, rows: Iterable[Row], width: int) -> Iterator[RenderableType]:
        """A label that is wider than its column takes a line of its own."""
        widths = [width, self.width - width - 2 * GAP]
        for fit, group in groupby(rows, lambda row: self.text(row.label).cell_len <= width):
            run = list(group)
            if fit:
                yield _table([[self.text(row.label), self.text(row.text)] for row in run], widths)
                continue
            for row in run:
                yield self.paragraph(row.label, GAP)
                if row.text:
                    yield self.paragraph(row.text, width + 2 * GAP)

    def grid(self, grid: Grid) -> RenderableType:
        """The widest columns wrap until it fits, but never within a word. Failing that, each row is a paragraph."""
        styled = zip_longest([grid.heading, *grid.rows], ["dim", *grid.styles], fillvalue="")
        rows = [[self.text(cell, style) for cell in row] for row, style in styled]
        columns = list(zip(*rows, strict=True))
        room = self.width - GAP * len(columns)
        widths = [min(room, max(1, *(cell.cell_len for cell in column))) for column in columns]
        least = [widest_word(cell.plain for cell in column) for column in columns]
        if sum(least) > room:
            return Group(*self.stacked(grid))
        if grid.numeric and sum(widths) > room:
            widths = least
        while sum(widths) > room:
            widths[max(range(len(widths)), key=lambda at: (widths[at] > least[at], widths[at]))] -= 1
        return _table(rows, widths, range(len(widths) * grid.numeric))

    def stacked(self, grid: Grid) -> Iterator[RenderableType]:
        for row in grid.rows:
            cells = [(heading, cell) for heading, cell in zip(grid.heading, row, strict=True) if cell]
            if name := " ".join(cell for heading, cell in cells if not heading):
                yield self.paragraph(name, GAP)
            if rest := ", ".join(f"{heading} {cell}" for heading, cell in cells if heading):
                yield self.paragraph(rest, GAP + GAP * bool(name))

    def bars(self, chart: Bars) -> RenderableType:
        rows = [[self.text(cell, "dim") for cell in chart.heading]] * bool(chart.heading)
        for label, *figures in chart.rows:
            first, *more = wrap(label, self.width // 2 - 4)
            rows.append([self.text(cell) for cell in (first + "…" * bool(more), *figures)])
        widths = [max(1, *(cell.cell_len for cell in column)) for column in zip(*rows, strict=True)]
        longest, tallest = max(1, min(_LONGEST_BAR, self.width - sum(widths) - 9)), max(chart.weights)
        for row, weight in zip(reversed(rows), reversed(chart.weights), strict=False):
            row.append(self.text(self.bar(weight * longest * 8 // tallest), "cyan"))
        return _table(rows, [*widths, longest], range(not chart.numeric, len(widths)))

    def bar(self, eighths: int) -> str:
        if self.terminal.can_show(_EIGHTHS):
            return (_EIGHTHS[-1] * (eighths // 8) + _EIGHTHS[eighths % 8]).rstrip()
        return "#" * ((eighths + 4) // 8)

    def refusal(self, refusal: Refusal) -> Iterator[RenderableType]:
        message = refusal.message
        if len(message) > _LONGEST_MESSAGE and "faults" not in refusal.details:
            message = f"{message[: _LONGEST_MESSAGE // 2]} … {message[-_LONGEST_MESSAGE // 2 :]}"
        paragraphs = [*(message.split("\n") if refusal.details.get("faults") else [message]), *refusal.advice]
        name = self.text(_("mj:"), "bold red")
        table = Table.grid(Column(width=name.cell_len + GAP), Column(width=self.width - name.cell_len - GAP))
        table.add_row(name, Group(*map(self.text, paragraphs)))
        yield table
        if refusal.place:
            text, position = refusal.place
            start = max(0, position - _CONTEXT)
            before = self.unwrapped(f"     {'…' * bool(start)}{text[start:position]}")
            yield before + self.unwrapped(text[position : position + _CONTEXT])
            yield Text.assemble(" " * before.cell_len, ("^", "bold red"))


def _table(rows: Iterable[Sequence[Text]], widths: Sequence[int], right: range = range(0)) -> Table:
    """Each column has a gap before it. Those at the places `right` are aligned to the right and to the bottom."""
    columns = (
        Column(width=width, justify="right", vertical="bottom") if at in right else Column(width=width)
        for at, width in enumerate(widths)
    )
    table = Table.grid(*columns, padding=(0, 0, 0, GAP), collapse_padding=False, pad_edge=True)
    for row in rows:
        table.add_row(*row)
    return table
