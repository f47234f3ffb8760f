"""The numbers of every rule, as TOML, and the loader that checks them."""

from meneuse.tables.checks import Count, DataError, Percent, Positive, Ranges, Signed, check_keys, check_ranges
from meneuse.tables.loader import BUILTIN, Table, Tables, builtin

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
