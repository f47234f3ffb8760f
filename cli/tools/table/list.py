from msgspec import Struct

from meneuse.cli.declare import N_, Command, _
from meneuse.cli.output import Page, _n
from meneuse.cli.run.house_rules import house_rules
from meneuse.tables import Tables
from meneuse.tables.ids import table_ids


class TableList(Struct, frozen=True):
    """`files` has the house rule's file for each table that one overrides."""

    tables: tuple[str, ...]
    files: dict[str, str]

    @property
    def value(self) -> tuple[str, ...]:
        return self.tables


def _list(tables: Tables) -> TableList:
    house = house_rules(tables)
    return TableList(table_ids(), {name: paths[0] for name in table_ids() if (paths := house.files_for(name))})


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


COMMAND = Command(
    _list,
    show,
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
