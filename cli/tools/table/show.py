from typing import Any

import tomli_w
from msgspec import Struct

from meneuse.cli.declare import N_, Command, Printout, _
from meneuse.cli.run.house_rules import checked_data
from meneuse.cli.tools.table.comments import table_text
from meneuse.cli.tools.table.names import TABLE_ID
from meneuse.tables import Tables


class ShownTable(Struct, frozen=True):
    """`file` is the house rule's, if one overrides the table."""

    id: str
    file: str | None
    table: dict[str, Any]

    @property
    def value(self) -> dict[str, Any]:
        return self.table


def _print(table: str, tables: Tables) -> Printout[ShownTable]:
    data = checked_data(table, tables)
    if path := tables.used.get(table):
        text = "# " + _("With the house rule {file}", file=" ".join(path.split())) + f"\n{tomli_w.dumps(data)}"
    else:
        text = table_text(table)
    return Printout(ShownTable(table, path, data), text=text)


COMMAND = Command(
    _print,
    summary=N_("Print a table in force, as TOML."),
    value=N_("the table."),
    examples=["table show runequest/fall"],
    parameters=[TABLE_ID],
)
