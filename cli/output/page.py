"""What a view writes on: a verdict, then rows of arithmetic, then sentences."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeVar

from msgspec import Struct

from meneuse.cli import language
from meneuse.cli.declare.rulings import Ruling
from meneuse.cli.language import Words, _, _n
from meneuse.cli.output import layout
from meneuse.cli.output.terminal import Line, Terminal
from meneuse.rules.dice.base import Worked
from meneuse.rules.facts import LABELLED
from meneuse.tables import BUILTIN, Tables

Tone = Literal["good", "bad", "neutral"]

# Green and red are the two colours that every palette keeps readable on light and on dark.
_TONES: dict[Tone, str] = {"good": "bold green", "bad": "bold red", "neutral": "bold"}
_TAG_COLUMN = 40
_MOST_STEPS = 30


class _Row(Struct):
    label: str
    text: str


class _Prose(Struct):
    text: str
    style: str = ""
    indent: int = 2


class _Drawing(Struct):
    draw: Callable[[Terminal], list[Line]]


class Working(Struct):
    """The rolls of one expression make one step."""

    worked: Worked
    rolls: list[Any]


class Page:
    """`tag` names the game and the command. `words` word the record's ids, and a value unless the rule `gives_text`."""

    def __init__(
        self,
        tag: str = "",
        words: Words | None = None,
        record: Sequence[object] = (),
        tables: Tables = BUILTIN,
        *,
        gives_text: bool = False,
    ) -> None:
        self.tag = tag
        self.tables = tables
        self.gives_text = gives_text
        self.record = record
        self.rounds = 0
        self.in_round = False
        self._words = words or {}
        self._verdict = ("", "")
        self._blocks: list[_Row | _Prose | _Drawing] = []
        self._notes: list[str] = []

    def word(self, key: str) -> str:
        return key.removeprefix(LABELLED) if key.startswith(LABELLED) else language.word(self._words, key)

    def verdict(self, text: str, tone: Tone = "neutral") -> None:
        self._verdict = (text, _TONES[tone])

    def row(self, label: str, text: str) -> None:
        self.in_round = False
        self._blocks.append(_Row(label, text))

    def begin_round(self, label: str) -> None:
        """A row that gathers the steps up to the next row."""
        self.row(label, "")
        self.in_round = True

    def step(self, label: str, text: str) -> None:
        """A row, or part of the row of its round."""
        if self.in_round:
            self.extend(f"{label} {text}".strip(), _("; "))
        else:
            self.row(label, text)

    def extend(self, text: str, joint: str = ", ") -> None:
        """Add to the last row."""
        last = self._blocks[-1]
        assert isinstance(last, _Row)
        last.text = f"{last.text}{joint}{text}" if last.text else text

    def steps(self, first_round: int = 1) -> None:
        """A row for each roll and fact of the record. A long run keeps its two ends."""
        start, self.rounds = len(self._blocks), first_round - 1
        for step in _gathered(self.record):
            _VIEWS[type(step)](self, step)
        self.in_round = False
        hidden = len(self._blocks) - start - _MOST_STEPS
        if hidden > 1:
            middle = start + _MOST_STEPS // 2
            more = _n("{n} more step, in --json", "{n} more steps, in --json", hidden)
            self._blocks[middle : middle + hidden] = [_Row("…", more)]

    def say(self, *sentences: str) -> None:
        """One paragraph. Empty sentences are left out."""
        if any(sentences):
            self._blocks.append(_Prose(" ".join(filter(None, sentences))))

    def heading(self, text: str) -> None:
        self._blocks.append(_Prose(text, "bold", 0))

    def table(self, heading: Sequence[str], rows: Sequence[Sequence[str]], styles: Sequence[str] = ()) -> None:
        self.drawing(lambda terminal: layout.columns([heading, *rows], terminal, styles=styles))

    def verbatim(self, text: str) -> None:
        """Lines that are meant to be copied, and so are neither wrapped nor indented."""
        self.drawing(lambda terminal: [[(terminal.plain(line), "")] for line in text.splitlines()])

    def drawing(self, draw: Callable[[Terminal], list[Line]]) -> None:
        self._blocks.append(_Drawing(draw))

    def assume(self, ruling: Ruling) -> None:
        self.note(_("Assumed: {ruling}", ruling=_(ruling.text)))

    def note(self, text: str) -> None:
        """A dim line at the end."""
        if text not in self._notes:
            self._notes.append(text)

    def add_line_for(self, label: str, other: "Page") -> None:
        """Sum another page up in one row: its verdict, and its arithmetic if that is one step. Its notes come along."""
        rows = [block.text for block in other._blocks if isinstance(block, _Row)]
        verdict = other._verdict[0]
        working = rows[0].removesuffix(f" = {verdict}") if len(rows) == 1 and rows[0] != verdict else ""
        self.row(label, f"{verdict:>3}   {working}" if working else verdict)
        for note in other._notes:
            self.note(note)

    def lines(self, terminal: Terminal) -> list[Line]:
        lines = self._title(terminal)
        width = layout.label_width([block.label for block in self._blocks if isinstance(block, _Row)], terminal)
        for block in [*self._blocks, *(_Prose(note, "dim") for note in self._notes)]:
            match block:
                case _Row():
                    lines += layout.labelled(block.label, block.text, width + 1, terminal)
                case _Prose():
                    lines += layout.paragraph(block.text, terminal, block.indent, block.style)
                case _Drawing():
                    lines += block.draw(terminal)
        return lines

    def _title(self, terminal: Terminal) -> list[Line]:
        text, style = self._verdict
        if not text:
            return []
        *first, last = layout.wrap(terminal.plain(text), terminal.width)
        tag = terminal.plain(self.tag)
        lines: list[Line] = [[(line, style)] for line in first]
        room = terminal.width - len(tag)
        used = max(len(last), layout.cells(last))
        if used + layout.GAP > room:
            return [*lines, [(last, style)], *(layout.paragraph(tag, terminal, 2, "dim") if tag else [])]
        gap = max(min(_TAG_COLUMN, room) - used, layout.GAP)
        return [*lines, [(last, style), (" " * gap, ""), (tag, "dim")]]


Fact = TypeVar("Fact")

_VIEWS: dict[type, Callable[[Page, Any], None]] = {}


def shows(kind: type[Fact]) -> Callable[[Callable[[Page, Fact], None]], Callable[[Page, Fact], None]]:
    """Register the view of one type of fact."""

    def register(view: Callable[[Page, Fact], None]) -> Callable[[Page, Fact], None]:
        _VIEWS[kind] = view
        return view

    return register


def _gathered(record: Sequence[object]) -> list[object]:
    steps: list[object] = []
    for entry in record:
        if isinstance(entry, Worked):
            start = len(steps) - entry.rolls
            steps[start:] = [Working(entry, steps[start:])]
        else:
            steps.append(entry)
    return steps
