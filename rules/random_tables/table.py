"""A random table, whatever file it came from."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Expression, Pool
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.names import fold, match_key, name_key
from meneuse.rules.printed import DASHES
from meneuse.tables import DataError

# A span is the first and last totals of a range. The last of `12+` is OPEN, which no total reaches.
Span = tuple[int, int]
OPEN = 2**60

_MOST_OVERLAPS = 5_000_000
_NOTHING = f"- {DASHES}"


class Row(Struct, frozen=True):
    """`under` are the lines below it that have no range, such as a nested list.

    If a table has the anchor that it `points_to`, its value is a draw from that table.
    """

    cells: tuple[str, ...]
    line: int
    under: tuple[str, ...] = ()
    points_to: str = ""


class Column(Struct, frozen=True, dict=True, eq=False):
    """One way to roll on a table: a die, and each row's ranges.

    `texts` are the places of the cells that it gives. The value is the first that is neither empty nor a dash, or the
    very first if that `is_picked`. On a die `from_zero`, the top face is 0.
    """

    name: str
    die: Expression
    spans: tuple[tuple[Span, ...], ...]
    texts: tuple[int, ...]
    from_zero: bool = False
    is_picked: bool = False
    fault: DataError | None = None

    @cached_property
    def stretches(self) -> tuple[list[int], list[tuple[int, ...]]]:
        """Each total at which the rows change, and the rows from there on. The first and the last have none."""
        changes: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for row, spans in enumerate(self.spans):
            for first, last in spans:
                changes[first].append((row, 1))
                changes[last + 1].append((row, -1))
        starts, rows, size = [-OPEN - 1, *sorted(changes)], [tuple[int, ...]()], 0
        active: dict[int, int] = {}
        for start in starts[1:]:
            for row, change in changes[start]:
                if count := active.pop(row, 0) + change:
                    active[row] = count
            rows.append(tuple(sorted(active)))
            if (size := size + len(active)) > _MOST_OVERLAPS:
                raise LimitError("too-many-overlaps", limit=_MOST_OVERLAPS)
        return starts, rows

    def value_place(self, cells: Sequence[str]) -> int:
        filled = [place for place in self.texts if cells[place] or self.is_picked] or self.texts
        return next((place for place in filled if cells[place].strip(_NOTHING) or self.is_picked), filled[0])

    def total(self, roll: int, modifier: int) -> int:
        return (0 if self.from_zero and roll == self.die.greatest else roll) + modifier

    def held(self, total: int, modifier: int) -> int:
        """Bring a total back within the table's ends, if a modifier was added to it."""
        starts = self.stretches[0]
        return max(starts[1], min(total, starts[-1] - 1)) if modifier and starts[1:] else total

    def rows_at(self, total: int) -> tuple[int, ...]:
        starts, rows = self.stretches
        return rows[bisect_right(starts, total) - 1]

    def rows_for(self, roll: int, modifier: int) -> tuple[int, ...]:
        return self.rows_at(self.held(self.total(roll, modifier), modifier))

    @cached_property
    def totals(self) -> Sequence[int]:
        """All the totals that the die can give."""
        if isinstance(self.die, Pool) and self.die == Pool(self.die.count, self.die.sides):
            return range(self.die.count - self.from_zero, self.die.count * self.die.sides + 1 - self.from_zero)
        return self.die.odds().outcomes

    def can_land(self, modifier: int) -> bool:
        return any(self.rows_at(self.held(total + modifier, modifier)) for total in self.totals)

    def weights(self, modifier: int) -> Counter[tuple[int, ...]]:
        """The weight of each set of rows that the die can reach."""
        odds, weights = self.die.odds(), Counter[tuple[int, ...]]()
        for roll, weight in zip(odds.outcomes, odds.weights, strict=True):
            weights[self.rows_for(roll, modifier)] += weight
        del weights[()]
        return weights


class RandomTable(Struct, frozen=True, dict=True, eq=False):
    """With a `fault`, it has no rows.

    It also answers to its `aliases`, one of which may be the `label` just above it. Where several in a file had one
    name, that is their `shared_name`. It is `incidental` if it may never have been meant to be rolled on, as a note's
    list or a table with no ranges, and then `is_profile` if it looks like a stat block.

    Its `anchor` is Obsidian's `^block` or Foundry's id. A `deck` gives no row twice in one draw. A `doubt` says that
    the file can be read in two ways, and stops a draw. A `warning` says how the file was read, and does not.
    """

    name: str
    line: int = 1
    headers: tuple[str, ...] = ()
    rows: tuple[Row, ...] = ()
    columns: tuple[Column, ...] = ()
    aliases: tuple[str, ...] = ()
    label: str = ""
    anchor: str = ""
    shared_name: str = ""
    file: str = ""
    incidental: bool = False
    is_profile: bool = False
    fault: DataError | None = None
    deck: bool = False
    doubt: DataError | None = None
    warning: DataError | None = None
    encoding: str = "utf_8"

    def is_named(self, name: str) -> bool:
        return fold(name) in (fold(self.name), fold(self.shared_name) or None)

    def column(self, name: str | None = None) -> Column:
        """The column to roll on, which raises any fault or doubt of the table.

        `name` is that of a column of ranges or, if there is only one of those, of the text that is to be the value.
        """
        if self.fault:
            raise self.fault.within(self.file)
        # To name a column is to say that the first line is a header.
        if self.doubt and (name is None or self.doubt.code != "header-or-row"):
            raise self.doubt.within(self.file)
        if name is None:
            chosen = self.columns[0] if len(self.columns) == 1 else None
        else:
            chosen = self._choices.get(match_key(name, self._choices) or "")
        if chosen is None:
            code = "needs-column" if name is None else "unknown-column"
            raise RuleError(code, table=self.name, found=name, known=[one.name for one in self._choices.values()])
        if chosen.fault:
            raise chosen.fault.within(self.file)
        return chosen

    @cached_property
    def _choices(self) -> dict[str, Column]:
        only = self.columns[0]
        texts = [self._giving(only, place) for place in only.texts] if len(self.columns) == 1 else []
        return {name_key(column.name): column for column in (*self.columns, *texts) if column.name}

    def _giving(self, column: Column, place: int) -> Column:
        """The column with the text at `place` as its value.

        Lists side by side may differ in length, so in a table with no ranges an empty cell is no row.
        """
        spans = column.spans
        if not column.name and not column.fault:
            spans = tuple(own if row.cells[place] else () for own, row in zip(spans, self.rows, strict=True))
        texts = (place, *(other for other in column.texts if other != place))
        return replace(column, name=self.headers[place], spans=spans, texts=texts, is_picked=True)

    def roller_columns(self, name: str | None) -> list[Column]:
        """Obsidian's `|xy` asks for any cell but those of the first column."""
        if name != "xy" or name in self._choices or len(self.headers) < 2:
            return [self.column(name)]
        only = self.column()
        return [self._giving(only, place) for place in only.texts if place] or [only]

    def linked_column(self, text: str) -> Column:
        """Where one must be chosen, a link names it as its text: `[[Armor|Minor]]`."""
        if len(self.columns) > 1 and fold(text) in (fold(column.name) for column in self.columns):
            return self.column(text)
        if len(self.columns) > 1:
            raise RuleError("link-needs-column", table=self.name, known=[column.name for column in self.columns])
        return self.column()
