import os

from msgspec import Struct

from meneuse.cli.errors import BAD_FILE
from meneuse.cli.house_rules import LOCAL_FOLDER
from meneuse.cli.kit import N_, Answer, Call, Command, Page, Refusal, _
from meneuse.cli.output.layout import wrap
from meneuse.cli.views.house_rules import TableId
from meneuse.tables.loader import builtin_path
from meneuse.tables.reading import read_bytes


class Exported(Struct, frozen=True):
    id: str
    file: str

    @property
    def value(self) -> str:
        return self.file


@Command(
    summary=N_("Write a table out, to start a house rule."),
    details=[N_("It goes to ./mj-tables, or to the folder of --tables. No file is ever overwritten.")],
    value=N_("the file written."),
    examples=["table export runequest/fall"],
    writes=True,
)
def run(call: Call, table: TableId) -> Answer[Exported]:
    path = os.path.join(os.path.expanduser(call.shared.tables or LOCAL_FOLDER), f"{table}.toml")
    advice = _(
        "House rules for {table}. Change what you like, and delete the rest: a key that is left out "
        "keeps its built-in value. mj table check finds mistakes.",
        table=table,
    )
    header = "".join(f"# {line}\n" for line in wrap(advice, 100))
    _create(path, f"{header}\n".encode() + read_bytes(builtin_path(table)))

    def show(page: Page, result: Exported) -> None:
        page.verdict(_("Wrote {file}", file=path), "good")
        page.say(_("Edit it, then type mj table check."))

    return Answer(Exported(table, path), show)


def _create(path: str, data: bytes) -> None:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    try:
        file = open(path, "xb")  # noqa: SIM115  only a file that we made may be removed below
    except FileExistsError:
        message = _("{file} exists already, and is left as it is.", file=path)
        raise Refusal("file-exists", message, BAD_FILE, file=path) from None
    try:
        with file:
            file.write(data)
    except OSError as error:
        os.unlink(path)
        raise OSError(error.errno, error.strerror, path) from error
