"""The house rules in force, and the type of each table."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from meneuse.cli.declare.call import Call
from meneuse.tables import BUILTIN, Table, Tables
from meneuse.tables.loader import counterpart

if TYPE_CHECKING:
    from meneuse.tables.house import HouseRules

_ELSEWHERE = {
    "scene/games": "fight.games_table",
    "pathfinder/abilities": "d20.traits.table",
    "dnd35/abilities": "d20.traits.table",
    "pathfinder/arms": "d20.attacks.arms",
    "pathfinder/creature-types": "d20.sheets.creature_types",
    "pathfinder/defences": "d20.defences.reduction",
    "pathfinder/guard": "d20.fighters.matchup",
    "pathfinder/spells": "d20.sheets.spells",
    "dnd35/spells": "d20.sheets.spells",
    "pathfinder/tactics": "d20.attacks.tactics",
    "dnd35/creature-types": "d20.sheets.creature_types",
    "dnd35/tactics": "d20.attacks.tactics",
    "runequest/aim": "runequest.chance",
    "runequest/time": "runequest.ranks",
}


def tables_in_force(call: Call) -> Tables:
    if found := call.surroundings.searched("tables", call.path_option("--tables") or call.shared.tables):
        from meneuse.tables.house import HouseRules

        return HouseRules(*found)
    return BUILTIN


def house_rules(tables: Tables) -> "HouseRules":
    from meneuse.tables.house import HouseRules

    return tables if isinstance(tables, HouseRules) else HouseRules()


def table_type(table_id: str) -> type[Table]:
    """It is in the module that has the table's name, unless the table serves several rules or games."""
    game, _slash, name = table_id.partition("/")
    path = _ELSEWHERE.get(table_id) or f"{game}.{name.replace('-', '_')}"
    found = vars(import_module(f"meneuse.rules.{path}")).values()
    shapes: dict[str, type[Table]] = {getattr(value, "ID", ""): value for value in found if isinstance(value, type)}
    return shapes.get(table_id) or counterpart(shapes[f"pathfinder/{name}"], game)


def checked_data(table_id: str, tables: Tables) -> dict[str, Any]:
    """A table in force as plain data, once it has loaded without a fault."""
    tables[table_type(table_id)]
    return house_rules(tables).data(table_id)
