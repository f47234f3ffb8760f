"""The lines of a grid, and which of its columns hold ranges."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from meneuse.rules.random_tables.columns import die_in, is_die
from meneuse.rules.random_tables.spans import follows, is_ranged, spans_of


class Line(Struct, frozen=True):
    """A line of a grid. A `loose` one has no cells of its own: it is text that follows a Markdown table too closely."""

    cells: tuple[str, ...]
    number: int
    loose: bool = False

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_note(self) -> bool:
        lone = len(self.cells) > 1 and not any(self.cells[1:])
        return self.loose or (lone and not is_ranged(self.cells[0]))


class Block(Struct, frozen=True):
    """One table of a grid. With no header in the file, each of `headers` is empty. The line `unsure` may be a row."""

    title: str
    headers: tuple[str, ...]
    body: list[Line]
    unsure: Line | None = None


def die_places(headers: Sequence[str], body: Sequence[Line]) -> list[int]:
    """The places of the columns that a die heads. `Damage (1d6)` heads one only if ranges are under it."""
    return [
        place
        for place, header in enumerate(headers)
        if len(headers) > 1 and die_in(header) and holds_ranges(body, place, surely=not is_die(header))
    ]


def cells_at(body: Sequence[Line], place: int) -> list[str]:
    """The cells of one column, without its dashes and notes."""
    return [line.cells[place] for line in body if not line.is_note and spans_of(line.cells[place]) != ()]


def holds_ranges(body: Sequence[Line], place: int, *, surely: bool = True) -> bool:
    """Whether half the cells of a column are ranges or, unless `surely`, whether any is."""
    cells = cells_at(body, place)
    ranged = sum(map(is_ranged, cells))
    return ranged > 0 and (2 * ranged >= len(cells) or not surely)


def run_on(cells: Sequence[str]) -> bool:
    """Whether most cells follow one another as ranges do, and amounts do not. In a long table they may run downward."""
    steps = list(pairwise(cells))
    upward, downward = sum(follows(*step) for step in steps), sum(follows(*step[::-1]) for step in steps)
    return 2 * max(upward, downward * (len(steps) > 2)) > len(steps)


def cover_a_die(cells: Sequence[str]) -> bool:
    """Whether cells are surely ranges: they run on from a die's lowest total, and are not all lone numbers."""
    spans = [span for cell in cells for span in spans_of(cell) or ()]
    is_whole = any(first < last for first, last in spans) and min(spans)[0] <= 3
    return is_whole and all(map(is_ranged, cells)) and run_on(cells)
