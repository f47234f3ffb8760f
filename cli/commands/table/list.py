from msgspec import Struct

from meneuse.cli.house_rules import house_rules
from meneuse.cli.kit import N_, Answer, Call, Command, Page, _, _n
from meneuse.tables.house import table_ids


class TableList(Struct, frozen=True):
    """`files` has the house rule's file for each table that one overrides."""

    tables: tuple[str, ...]
    files: dict[str, str]

    @property
    def value(self) -> tuple[str, ...]:
        return self.tables


@Command(
    summary=N_("List the tables, and their house rules."),
    details=[
        N_(
            "A file such as mj-tables/runequest/fall.toml overrides the keys that it holds. The first folder "
            "that has the table wins: --tables, MJ_TABLES, ./mj-tables, then $XDG_CONFIG_HOME/meneuse/tables."
        )
    ],
    value=N_("the ids of the tables."),
    examples=["table list"],
)
def run(call: Call) -> Answer[TableList]:
    house = house_rules(call.tables)
    files = {name: paths[0] for name in table_ids() if (paths := house.files_for(name))}
    return Answer(TableList(table_ids(), files), show)


def show(page: Page, result: TableList) -> None:
    page.verdict(_n("{n} table", "{n} tables", len(result.tables)))
    games: dict[str, list[str]] = {}
    for game, _slash, name in (table.partition("/") for table in result.tables):
        games.setdefault(game, []).append(name)
    for game, names in games.items():
        page.row(f"{game}/", ", ".join(names))
    if result.files:
        page.heading(_("House rules"))
    for table, path in result.files.items():
        page.row(table, path)
    page.say(_("mj table show runequest/fall prints one, and mj table export starts a house rule."))
