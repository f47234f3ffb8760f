"""The numbers of every rule, as TOML, and the loader that checks them."""

from meneuse.tables.errors import DataError
from meneuse.tables.loader import BUILTIN, Table, Tables, builtin
from meneuse.tables.values import Count, Percent, Positive, Ranges, Signed, check_keys, check_ranges

__all__ = [
    "BUILTIN",
    "Count",
    "DataError",
    "Percent",
    "Positive",
    "Ranges",
    "Signed",
    "Table",
    "Tables",
    "builtin",
    "check_keys",
    "check_ranges",
]
