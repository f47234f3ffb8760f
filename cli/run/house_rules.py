"""The house rules in force, and the type of each table."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from meneuse.cli import folders
from meneuse.tables import BUILTIN, Table, Tables

if TYPE_CHECKING:
    from meneuse.tables.house import HouseRules


def tables_in_force(asked: str | None) -> Tables:
    if found := folders.searched("tables", asked):
        from meneuse.tables.house import HouseRules

        return HouseRules(*found)
    return BUILTIN


def house_rules(tables: Tables) -> "HouseRules":
    from meneuse.tables.house import HouseRules

    return tables if isinstance(tables, HouseRules) else HouseRules()


def table_type(table_id: str) -> type[Table]:
    """A table's id is the path of the module that holds its type."""
    module = import_module(f"meneuse.rules.{table_id.replace('/', '.').replace('-', '_')}")
    shape: type[Table] = next(value for value in vars(module).values() if getattr(value, "ID", None) == table_id)
    return shape


def checked_data(table_id: str, tables: Tables) -> dict[str, Any]:
    """A table in force as plain data, once it has loaded without a fault."""
    tables[table_type(table_id)]
    return house_rules(tables).data(table_id)
