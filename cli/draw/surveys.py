"""`mj draw` when it draws nothing: the list of the tables, and `--check`."""

from collections.abc import Sequence
from itertools import groupby

from msgspec import Struct

from meneuse.cli.declare import Call, Refusal
from meneuse.cli.draw.faults import finding_text
from meneuse.cli.draw.finding import unread_warning, where_to_put
from meneuse.cli.errors import BAD_FILE
from meneuse.cli.output import Page, _, _n
from meneuse.rules.random_tables import Library, RandomTable
from meneuse.rules.random_tables.checking import FindingKind, check


class Listed(Struct, frozen=True):
    name: str
    file: str


class TableList(Struct, frozen=True):
    tables: list[Listed]

    @property
    def value(self) -> list[str]:
        return [table.name for table in self.tables]


class Remark(Struct, frozen=True):
    kind: FindingKind
    file: str
    table: str
    message: str


class TableCheck(Struct, frozen=True):
    tables: int
    findings: list[Remark]

    @property
    def value(self) -> list[str]:
        return [finding.message for finding in self.findings]


def listing(call: Call, library: Library) -> TableList:
    if any(entry.has_fault for entry in library.index.values()):
        call.warnings.append(unread_warning())
    return TableList([Listed(name, file) for file, entry in library.index.items() for name in entry.names])


def checking(library: Library, tables: Sequence[RandomTable]) -> TableCheck:
    """A gap, an overlap or a broken link may be meant, so only what cannot be read is an error."""
    found = [Remark(one.kind, one.table.file, one.table.name, finding_text(one)) for one in check(library, tables)]
    if unread := [one for one in found if one.kind == "unreadable"]:
        message = "\n".join(" ".join(one.message.splitlines()) for one in found)
        faults = [{"file": one.file, "key": one.table} for one in found]
        raise Refusal("bad-file", message, BAD_FILE, file=unread[0].file, key=unread[0].table, faults=faults)
    return TableCheck(len(tables), found)


def show_list(page: Page, result: TableList) -> None:
    page.verdict(_n("{n} random table", "{n} random tables", len(result.tables)))
    for file, tables in groupby(result.tables, lambda table: table.file):
        page.row(file, _("; ").join(table.name for table in tables))
    if not result.tables:
        page.say(where_to_put())


def show_check(page: Page, result: TableCheck) -> None:
    tables = _n("{n} random table", "{n} random tables", result.tables)
    if count := len(result.findings):
        page.verdict(_n("{tables}, with {n} remark", "{tables}, with {n} remarks", count, tables=tables))
    else:
        page.verdict(_("{tables}, with no fault", tables=tables), "good" if result.tables else "neutral")
    for finding in result.findings:
        page.say(finding.message)
