"""Misspelt conditions in a house rule. A table's type cannot tell them, since a house rule may add a condition."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from meneuse.rules.names import fold
from meneuse.tables import DataError
from meneuse.tables.house import HouseRules
from meneuse.tables.loader import builtin_data

_DEFINING = ("pathfinder/condition", "dnd35/condition")
# How alike an id must be to a condition's name to be a slip for it.
_SLIP = 0.8


def misspelt_conditions(table_id: str, rule: dict[str, Any], house: HouseRules) -> Iterator[DataError]:
    """`rule` is what a file holds, once it has loaded as its table."""
    printed = {key: one for table in reversed(_DEFINING) for key, one in builtin_data(table)["conditions"].items()}
    known = set(printed)
    if table_id in _DEFINING:
        known.update(rule.get("conditions", ()))
        yield from _slips(rule.get("conditions", {}), printed)
    for table in _DEFINING:
        with suppress(DataError, TypeError):  # that file's own fault is told apart
            known.update(house.data(table)["conditions"])
    # A key names conditions if the book has nothing else there.
    book = builtin_data(table_id)
    others = {key for key, text in _texts(book) if text not in printed}
    naming = {key for key, _text in _texts(book)} - others
    for key, text in _texts(rule):
        if key in naming and text not in known and not key.endswith("names"):
            yield DataError("unknown-value", key, found=text, known=sorted(known))


def _slips(own: dict[str, Any], printed: dict[str, Any]) -> Iterator[DataError]:
    """A new id that is nearly one of the book's, and has no names of its own, was meant to change that one."""
    ids = {fold(name): key for key, entry in printed.items() for name in (key, *entry.get("names", ()))}
    for key in (key for key in own if key not in printed):
        names = [fold(name) for name in own[key].get("names", ())]
        if (near := get_close_matches(fold(key), ids, 1, _SLIP)) and all(name in ids for name in names):
            yield DataError("near-condition", f"conditions.{key}", found=key, meant=ids[near[0]])


def _texts(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _texts(inner, f"{key}.{name}" if key else name)
    elif isinstance(value, list):
        for item in value:
            yield from _texts(item, key)
    elif isinstance(value, str):
        yield key, value
