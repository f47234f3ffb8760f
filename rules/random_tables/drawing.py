"""Draw from a random table, or give its odds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules import dice
from meneuse.rules.dice import Dice
from meneuse.rules.dice.expression import sure_dice
from meneuse.rules.errors import LimitError, RuleError
from meneuse.rules.limits import MAX_DRAWS, MAX_LINKS
from meneuse.rules.random_tables.library import Library
from meneuse.rules.random_tables.row_text import Link, Roller, pieces_of, unrolled
from meneuse.rules.random_tables.table import Column, RandomTable, Row
from meneuse.rules.ranges import checked
from meneuse.tables import DataError, Signed

Draws = Annotated[int, Meta(ge=1, le=MAX_DRAWS)]
# Work is counted in rolls. Links that each lead to several would otherwise never end.
_MOST_WORK, _WORK_PER_DRAW = 50_000, 20
_DICE_PER_ROLL, _LETTERS_PER_ROLL = 10, 500


class Drawn(Struct, frozen=True):
    """With a count, `roll`, `row` and `text` each have one item for each draw."""

    table: str
    file: str
    column: str | None
    die: str
    roll: int | tuple[int, ...]
    row: dict[str, str] | tuple[dict[str, str], ...]
    text: str | tuple[str, ...]

    @property
    def value(self) -> str | tuple[str, ...]:
        return self.text


class Landed(Struct, frozen=True):
    """A fact that follows each roll on a table, `depth` links down. A `gap` or a `repeat` is rolled again."""

    table: str
    depth: int
    roll: int
    total: int
    held: int
    outcome: Literal["row", "gap", "repeat"]
    rows: tuple[Row, ...]


@checked
def draw(
    dice: Dice,
    table: RandomTable,
    modifier: Signed = 0,
    *,
    column: str | None = None,
    count: Draws | None = None,
    unique: bool = False,
    library: Library | None = None,
) -> Drawn:
    """Each draw rolls the table's die, then its row's dice and links from left to right.

    Links lead to the table's own file, and then to the `library`.
    """
    chosen = table.column(column)
    drawer = _Drawer(dice, library or Library(), _MOST_WORK + _WORK_PER_DRAW * (count or 0))
    if (unique or table.deck) and count:
        rows, results = _reachable(table, chosen, modifier)
        if count > min(rows, results):
            raise RuleError("too-few-rows", table=table.name, count=count, most=min(rows, results))
        seen = drawer.dealt.setdefault(table, set()) if table.deck else set()
        # Rows that overlap come out together, and so may run out early.
        draws = [drawer.draw(table, chosen, modifier, 0, seen) for _ in range(count) if len(seen) < rows]
    else:
        draws = [drawer.draw(table, chosen, modifier, 0) for _ in range(count or 1)]
    roll, row, text = zip(*draws, strict=True) if count else draws[0]
    name = chosen.name if column is not None else None
    return Drawn(table.name, table.file, name, str(chosen.die), roll, row, text)


def draw_odds(
    table: RandomTable, modifier: int = 0, *, column: str | None = None, given: str = ""
) -> "dice.Distribution[str]":
    """The odds of each result as it is written, before its own dice and links."""
    chosen = table.column(column)
    weights = _weights(table, chosen, modifier)

    def rolled(dice: Dice, _before: tuple[int, ...]) -> tuple[int, ...]:
        return chosen.rows_for(dice.total(chosen.die, "random-table"), modifier)

    def landed(dice: Dice) -> tuple[int, ...]:
        dice.stop_early()
        return dice.play(rolled, tuple[int, ...](), until=bool)[0]

    if given:
        found = dice.odds(landed, given=given)
        weights = Counter(dict(zip(found.outcomes, found.weights, strict=True)))
    texts = Counter[str]()
    for rows, weight in weights.items():
        texts[_joined(unrolled(_value(table.rows[row].cells, chosen)) for row in rows)] += weight
    return dice.Distribution.of(texts, texts.total())


def _weights(table: RandomTable, column: Column, modifier: int) -> Counter[tuple[int, ...]]:
    if not (weights := column.weights(modifier)):
        raise RuleError("no-row", table=table.name, die=str(column.die))
    return weights


@lru_cache(maxsize=1)  # for --times
def _reachable(table: RandomTable, column: Column, modifier: int) -> tuple[int, int]:
    """How many rows can come out, and in how many different sets."""
    results = _weights(table, column, modifier)
    return len({row for result in results for row in result}), len(results)


def _value(cells: Sequence[str], column: Column) -> str:
    return cells[column.value_place(cells)]


def _joined(texts: Iterable[str]) -> str:
    return "; ".join(filter(None, texts))


def roller_target(roller: Roller, row: Row, source: RandomTable, library: Library) -> RandomTable:
    """The table that a roller names. Unlike a link, a roller is never meant as text, so a missing table is a fault."""
    if table := library.linked(roller.target, source.file):
        return table
    raise DataError("bad-roller", line=row.line, found=roller.text[:100]).within(source.file)


_can_land = lru_cache(maxsize=64)(Column.can_land)


class _Drawer:
    def __init__(self, dice: Dice, library: Library, work: int) -> None:
        self._dice, self._library = dice, library
        self._work = self._most_work = work
        self.dealt: dict[RandomTable, set[int]] = {}

    def draw(
        self, table: RandomTable, column: Column, modifier: int, depth: int, seen: set[int] | None = None
    ) -> tuple[int, dict[str, str], str]:
        """No row that is among those `seen` comes out, and the one that does joins them."""
        if table.deck:
            seen = self.dealt.setdefault(table, set())
            if len(seen) >= (most := _reachable(table, column, modifier)[0]):
                raise RuleError("too-few-rows", table=table.name, count=most + 1, most=most)
        total, rows = self._land(table, column, modifier, depth, seen)
        filled = [self._filled(row, table, column, depth) for row in rows]
        cells = dict(zip(table.headers, map(_joined, zip(*filled, strict=True)), strict=True))
        return total, cells, _joined(_value(row, column) for row in filled)

    def _land(
        self, table: RandomTable, column: Column, modifier: int, depth: int, seen: set[int] | None
    ) -> tuple[int, tuple[Row, ...]]:
        while True:
            roll = self._roll(column.die, "random-table", table)
            held = column.held(total := column.total(roll, modifier), modifier)
            found = column.rows_at(held)
            new = [row for row in found if seen is None or row not in seen]
            rows = tuple(table.rows[row] for row in new)
            outcome: Literal["row", "gap", "repeat"] = "row" if new else "repeat" if found else "gap"
            self._dice.note(Landed(table.name, depth, roll, total, held, outcome, rows))
            if new:
                if seen is not None:
                    seen.update(new)
                return total, rows
            if not found and not _can_land(column, modifier):
                raise RuleError("no-row", table=table.name, die=str(column.die))

    def _roll(self, die: dice.Expression, purpose: str, table: RandomTable) -> int:
        self._spend(1 + sure_dice(die) // _DICE_PER_ROLL, table)
        self._dice.announce(about=table.name)
        return self._dice.total(die, purpose)

    def _filled(self, row: Row, table: RandomTable, column: Column, depth: int) -> list[str]:
        cells, value = list(row.cells), column.value_place(row.cells)
        self._spend(len(cells) // _DICE_PER_ROLL + sum(map(len, cells)) // _LETTERS_PER_ROLL, table)
        for place in sorted(column.texts):
            if place == value and (target := self._library.anchored(row.points_to, table.file)):
                cells[place] = self._follow(target, target.column(), depth)
            else:
                pieces = pieces_of(cells[place], is_value=place == value)
                cells[place] = "".join(self._text(piece, row, table, depth) for piece in pieces)
        return cells

    def _text(self, piece: "str | dice.Expression | Link | Roller", row: Row, table: RandomTable, depth: int) -> str:
        if isinstance(piece, Link):
            target = self._library.linked(piece.target, table.file)
            return self._follow(target, target.linked_column(piece.text), depth) if target else piece.text
        if isinstance(piece, Roller):
            target = roller_target(piece, row, table, self._library)
            columns = target.roller_columns(piece.column)
            count = piece.count if isinstance(piece.count, int) else self._roll(piece.count, "in-row", table)
            return ", ".join(self._follow(target, self._one_of(columns, target), depth) for _ in range(count))
        return piece if isinstance(piece, str) else str(self._roll(piece, "in-row", table))

    def _one_of(self, columns: Sequence[Column], table: RandomTable) -> Column:
        return columns[self._roll(dice.Pool(1, len(columns)), "in-row", table) - 1 if columns[1:] else 0]

    def _follow(self, table: RandomTable, column: Column, depth: int) -> str:
        if depth >= MAX_LINKS:
            raise LimitError("links-too-deep", limit=MAX_LINKS, table=table.name)
        return self.draw(table, column, 0, depth + 1)[2]

    def _spend(self, work: int, table: RandomTable) -> None:
        self._work -= work
        if self._work < 0:
            raise LimitError("too-many-rolls", limit=self._most_work, table=table.name)
