"""Tables, as commands name and show them."""

from collections.abc import Sequence
from typing import Any

from meneuse.cli.declare import Kind, Refusal, argument
from meneuse.cli.games import GAMES
from meneuse.cli.output import N_, _
from meneuse.cli.reading.kinds import Offer
from meneuse.cli.wording.phrases import suggestion
from meneuse.rules.names import fold
from meneuse.tables import Tables
from meneuse.tables.ids import table_ids, tables_named


class _TableId(Kind):
    """`runequest/fall`, or just `fall` for the game that owns that name."""

    def read(self, text: str, tables: Tables) -> str:
        typed = fold(text.removesuffix(".toml"))
        short = {fold(name): name for name in (table.partition("/")[2] for table in table_ids())}
        found = tables_named(short[typed]) if typed in short else [name for name in table_ids() if typed == fold(name)]
        if len(found) != 1:
            hint = suggestion(text, table_ids(), found) or _("mj table lists them.")
            raise Refusal("unknown-name", _("“{text}” is not a known name.", text=text) + f" {hint}")
        return found[0]

    def offers(self, tables: Tables) -> Sequence[Offer]:
        games = ((name, GAMES.get(name.partition("/")[0])) for name in table_ids())
        return [Offer(name, _(game.title) if game else _("Scene")) for name, game in games]


TABLE_ID = argument(N_("ID"), N_("A table, like runequest/fall."), _TableId(), name="table")


def table_rows(data: dict[str, Any], prefix: str = "") -> list[tuple[str, str]]:
    """A row for each key. A table of tables gives a row for each of those."""
    rows = []
    for key, value in data.items():
        if isinstance(value, dict) and any(isinstance(inner, dict | list) for inner in value.values()) and not prefix:
            rows += table_rows(value, f"{key}.")
        else:
            rows.append((prefix + key, _spelt(value)))
    return rows


def _spelt(value: Any, nested: bool = False) -> str:
    if isinstance(value, dict):
        text = ", ".join(f"{key} {_spelt(inner, nested=True)}" for key, inner in value.items())
    elif isinstance(value, list):
        text = ", ".join(_spelt(item, nested=True) for item in value)
    else:
        return str(value).lower() if isinstance(value, bool) else str(value)
    return f"({text})" if nested else text
