"""A list into a table: plain, weighted, or with ranges."""

from collections.abc import Sequence

from msgspec.structs import replace

from meneuse.rules.random_tables.columns import by_order, by_ranges, die_in, header_die, is_die
from meneuse.rules.random_tables.formats.items import Item
from meneuse.rules.random_tables.formats.ranged_lists import ranged_rows, trailing_rows
from meneuse.rules.random_tables.formats.weights import adds_up, has_weight, share_of, weighed
from meneuse.rules.random_tables.table import Column, RandomTable, Row
from meneuse.rules.random_tables.titles import Titles
from meneuse.tables import DataError


def from_items(items: Sequence[Item], titles: Titles, header: str = "") -> RandomTable:
    """Make a table of a list. A `header` is a line of plain text above the items that names a die."""
    die = die_in(header) or die_in(str(titles))
    try:
        # A weight before the first item is how a user says that no number in the list is a range.
        rows = [] if has_weight(items[0].text) else ranged_rows(items, die) or trailing_rows(items, die)
    except DataError as doubt:
        return titles.on(replace(_unranged(items, die), doubt=doubt))
    # The numbers of a list that gives other odds only count its items.
    steps = [Item(row.cells[1], row.line, row.under) for row in rows] if _are_steps(rows, die) else []
    if steps and (after := rows_with_ranges_after(steps)):
        rows = after
    elif not rows or (steps and all(share_of(step.text) for step in steps)):
        return titles.on(_unranged(steps or items, die))
    columns, is_plain = (_column(rows, header, die),), _are_steps(rows, die)
    return titles.on(RandomTable("", items[0].line, ("range", "text"), tuple(rows), columns, incidental=is_plain))


def gives_odds(items: Sequence[Item]) -> bool:
    """Whether they have percentages that add up, or ranges after them."""
    return adds_up([share[0] for item in items if (share := share_of(item.text))]) or bool(
        rows_with_ranges_after(items)
    )


def rows_with_ranges_after(items: Sequence[Item]) -> list[Row]:
    try:
        return trailing_rows(items, "")
    except DataError:
        return []


def _are_steps(rows: Sequence[Row], die: str) -> bool:
    """Whether the rows have lone numbers and no die, so that the numbers may only count them."""
    return not die and all(row.cells[0].isdigit() for row in rows)


def _column(rows: Sequence[Row], header: str, die: str) -> Column:
    """The column of ranges.

    The die is only a hint, since `d100 hats` may head 104 of them. But a header that starts with dice and says more is
    held to them.
    """
    is_counted = all(row.cells[0] == str(number) for number, row in enumerate(rows, 1))
    own = header_die(header)
    own = own if header.startswith(own) and not is_die(own) else ""
    return (by_order(die, len(rows), (1,)) if is_counted else None) or by_ranges("", rows, 0, (1,), own, die)


def _unranged(items: Sequence[Item], die: str) -> RandomTable:
    found = weighed(items)
    rows = tuple(Row((text,), item.line, item.under) for item, text in zip(items, found.texts, strict=True))
    columns = (found.column(die, (0,), items[0].line),)
    return RandomTable(
        "", items[0].line, ("text",), rows, columns, incidental=True, doubt=found.doubt, warning=found.warning
    )
