"""The numbers of every rule, as TOML, and the loader that checks them."""

from meneuse.tables.checks import Count, DataError, Percent, Positive, Signed
from meneuse.tables.loader import BUILTIN, Table, Tables, builtin

__all__ = ["BUILTIN", "Count", "DataError", "Percent", "Positive", "Signed", "Table", "Tables", "builtin"]
