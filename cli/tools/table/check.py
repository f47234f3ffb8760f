"""`table check`: find the faults of every house rule."""

from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from typing import Any

from msgspec import Struct

from meneuse.cli.declare import N_, Answer, Call, Command, Refusal, _
from meneuse.cli.errors import BAD_FILE
from meneuse.cli.output import Page, _n
from meneuse.cli.run.house_rules import house_rules, table_type
from meneuse.cli.wording.file_faults import encoding_warnings, file_fault
from meneuse.rules.names import fold
from meneuse.tables import DataError, Tables, builtin
from meneuse.tables.files import read_text
from meneuse.tables.house import HouseRules, overridden
from meneuse.tables.ids import table_ids
from meneuse.tables.loader import builtin_data
from meneuse.tables.reading import parse_own_toml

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


class Checked(Struct, frozen=True):
    files: list[str]

    @property
    def value(self) -> list[str]:
        return self.files


def _check(call: Call, tables: Tables) -> Answer[Checked]:
    house = house_rules(tables)
    files, faults = [], house.misnamed()
    unrelated = [fault.file for fault in faults if fault.details["nearest"] is None]
    for table in table_ids():
        builtin(table_type(table))
        paths = house.files_for(table)
        call.warnings += [_("{file} is hidden by {other}.", file=path, other=paths[0]) for path in paths[1:]]
        for path in paths:
            files.append(path)
            try:
                overridden(table_type(table), path)
                text, encoding = read_text(path)
                call.warnings += encoding_warnings(path, encoding)
                faults += (fault.within(path) for fault in misspelt_conditions(table, parse_own_toml(text), house))
            except DataError as fault:
                faults.append(fault)
    if len(faults) > len(unrelated):
        places = [{"file": fault.file, "key": fault.key} for fault in faults]
        message = "\n".join(" ".join(file_fault(fault).splitlines()) for fault in faults)
        raise Refusal("bad-file", message, BAD_FILE, file=faults[0].file, key=faults[0].key, faults=places)
    return Answer(Checked(files)).telling(unrelated=unrelated)


def show(page: Page, result: Checked, unrelated: list[str]) -> None:
    if result.files:
        page.verdict(_n("{n} house rule, with no fault", "{n} house rules, with no fault", len(result.files)), "good")
    else:
        page.verdict(_("No house rules"))
    for path in result.files:
        page.say(path)
    for path in unrelated:
        page.note(_("{file} is no table of mj, and is left alone.", file=path))


COMMAND = Command(
    _check,
    show,
    summary=N_("Check every house rule."),
    details=[N_("It also checks the files that an earlier folder hides. Any fault gives the exit status 4.")],
    value=N_("the files checked."),
    examples=["table check"],
)
