import os

from msgspec import Struct

from meneuse.cli.declare import N_, Call, Command, Refusal, _
from meneuse.cli.errors import BAD_FILE
from meneuse.cli.output import Page
from meneuse.cli.tools.table.comments import as_comment, table_text
from meneuse.cli.tools.table.names import TABLE_ID
from meneuse.tables.files import write_bytes
from meneuse.tables.house import HouseRules


class Exported(Struct, frozen=True):
    id: str
    file: str

    @property
    def value(self) -> str:
        return self.file


def _export(call: Call, table: str) -> Exported:
    surroundings, asked = call.surroundings, call.shared.tables
    path = os.path.join(surroundings.path(asked) if asked else surroundings.local("tables"), f"{table}.toml")
    if os.path.lexists(path):
        raise Refusal("file-exists", _("{file} exists already, and is left as it is.", file=path), BAD_FILE, file=path)
    if other := HouseRules(*filter(os.path.isdir, surroundings.searched("tables", asked))).file_for(table):
        message = _(
            "{file} is already the house rule for {table}, and one file would hide the other. Edit that one: "
            "mj table show {table} prints every key.",
            file=other,
            table=table,
        )
        raise Refusal("file-exists", message, BAD_FILE, file=other)
    advice = _(
        "House rules for {table}. Change what you like, and delete the rest: a key that is left out "
        "keeps its built-in value. mj table check finds mistakes.",
        table=table,
    )
    write_bytes(path, f"{as_comment(advice)}\n\n{table_text(table)}".encode())
    call.saved = True
    return Exported(table, path)


def show(page: Page, result: Exported) -> None:
    page.verdict(_("Wrote {file}", file=result.file), "good")
    page.say(_("Edit it, then type mj table check."))


COMMAND = Command(
    _export,
    show,
    summary=N_("Write a table out, to start a house rule."),
    details=[N_("It goes to ./mj-tables, or to the folder of --tables. A table that has a house rule is refused.")],
    value=N_("the file written."),
    examples=["table export runequest/fall"],
    parameters=[TABLE_ID],
    writes=True,
)
