from typing import Any

import tomli_w
from msgspec import Struct

from meneuse.cli.command import Printout
from meneuse.cli.house_rules import checked_data
from meneuse.cli.kit import N_, Call, Command, _
from meneuse.cli.views.house_rules import TableId
from meneuse.tables.loader import builtin_path
from meneuse.tables.reading import decode_text, read_bytes


class ShownTable(Struct, frozen=True):
    """`file` is the house rule's, if one overrides the table."""

    id: str
    file: str | None
    table: dict[str, Any]

    @property
    def value(self) -> dict[str, Any]:
        return self.table


@Command(
    summary=N_("Print a table in force, as TOML."),
    value=N_("the table."),
    examples=["table show runequest/fall"],
)
def run(call: Call, table: TableId) -> Printout[ShownTable]:
    data = checked_data(table, call.tables)
    path = call.tables.used.get(table)
    if path:
        text = "# " + _("With the house rule {file}", file=" ".join(path.split())) + f"\n{tomli_w.dumps(data)}"
    else:
        text = decode_text(read_bytes(builtin_path(table)))
    return Printout(ShownTable(table, path, data), text)
