"""Where house rules are looked for, and the type of each table."""

import os
from importlib import import_module
from typing import TYPE_CHECKING, Any

from meneuse.tables import BUILTIN, Table, Tables

if TYPE_CHECKING:
    from meneuse.tables.house import HouseRules

LOCAL_FOLDER = "mj-tables"


def folders(asked: str | None) -> list[str]:
    """In order of precedence. One that was named is kept even if it is missing, so that its absence is told."""
    named = [os.path.expanduser(folder) for folder in (asked, os.environ.get("MJ_TABLES")) if folder]
    config = os.environ.get("XDG_CONFIG_HOME", "")
    config = config if os.path.isabs(config) else os.path.expanduser("~/.config")
    return list(dict.fromkeys([*named, *filter(os.path.isdir, (LOCAL_FOLDER, f"{config}/meneuse/tables"))]))


def tables_in_force(asked: str | None) -> Tables:
    if found := folders(asked):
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
