"""Tables, as commands name and show them."""

from collections.abc import Sequence
from typing import Annotated, Any

from meneuse.cli.kit import N_, Kind, Refusal, _, argument
from meneuse.cli.lore import GAMES
from meneuse.cli.reading.kinds import Offer
from meneuse.cli.reading.names import fold, suggestion
from meneuse.tables import Tables
from meneuse.tables.house import table_ids


class _TableId(Kind):
    """`runequest/fall`, or just `fall` where only one game has that table."""

    def read(self, text: str, tables: Tables) -> str:
        typed = fold(text.removesuffix(".toml"))
        found = [name for name in table_ids() if typed in (fold(name), fold(name.partition("/")[2]))]
        if len(found) != 1:
            hint = suggestion(text, table_ids(), found) or _("mj table lists them.")
            raise Refusal("unknown-name", _("“{text}” is not a known name.", text=text) + f" {hint}")
        return found[0]

    def offers(self, tables: Tables) -> Sequence[Offer]:
        return [Offer(name, None, _(GAMES.get(name.partition("/")[0]) or N_("Scene"))) for name in table_ids()]


TableId = Annotated[str, argument(N_("ID"), _TableId(), N_("A table, like runequest/fall."))]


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
