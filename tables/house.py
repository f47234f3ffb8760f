"""House rules: files that override some keys of a built-in table."""

import os
from functools import lru_cache
from typing import Any, cast

from meneuse.tables.checks import DataError
from meneuse.tables.files import read_text
from meneuse.tables.ids import is_meant_as, nearest_table, table_ids, toml_files
from meneuse.tables.loader import T, Table, Tables, builtin, builtin_data
from meneuse.tables.reading import convert, parse_own_toml

__all__ = ["HouseRules"]


def read_toml(path: str) -> dict[str, Any]:
    """Read a user's file, whatever its encoding. Any fault names the file."""
    try:
        return parse_own_toml(read_text(path).text)
    except DataError as error:
        raise error.within(path) from error.__cause__


class HouseRules(Tables):
    """The built-in tables, each overridden by the first of the folders that has a file for it."""

    def __init__(self, *folders: str | os.PathLike[str]) -> None:
        super().__init__()
        self.folders = [os.fspath(folder) for folder in folders]

    def file_for(self, table_id: str) -> str | None:
        """The file that overrides a table, if any.

        A misnamed one is a fault, since ignoring it would give a wrong ruling.
        """
        for folder in self.folders:
            if f"{table_id}.toml" in (names := toml_files(folder)):
                path = os.path.join(folder, f"{table_id}.toml")
                # Notepad saves an edited `fall.toml` beside it, as `fall.toml.txt`.
                for name in (name for name in names if name.lower().removesuffix(".txt") == f"{table_id}.toml"):
                    if (other := os.path.join(folder, name)) != path and read_toml(other) != read_toml(path):
                        raise DataError("two-rules", other=other).within(path)
                return path
            for name in _strays(folder):
                if nearest_table(name) == table_id and is_meant_as(folder, name, table_id):
                    raise _unknown(folder, name, table_id)
        return None

    def files_for(self, table_id: str) -> list[str]:
        """All the files for a table: the one in force, then those that it hides."""
        name = f"{table_id}.toml"
        return [os.path.join(folder, name) for folder in self.folders if name in toml_files(folder)]

    def data(self, table_id: str) -> dict[str, Any]:
        """A table in force, as TOML gives it."""
        path = self.file_for(table_id)
        base = builtin_data(table_id)
        return merged(base, read_toml(path)) if path else base

    def misnamed(self) -> list[DataError]:
        """A fault for each file that is no table. Its `nearest` is the one that it was meant as, or None."""
        strays = [(folder, name, nearest_table(name)) for folder in self.folders for name in _strays(folder)]
        return [
            _unknown(folder, name, near if near and is_meant_as(folder, name, near) else None)
            for folder, name, near in strays
        ]

    def _load(self, shape: type[T]) -> T:
        path = self.file_for(shape.ID)
        if path is None:
            return builtin(shape)
        table = overridden(shape, path)
        self.used[shape.ID] = path
        return table


def overridden(shape: type[T], path: str) -> T:
    """A table with the changes of a file.

    It is cached, so that a long batch reads the file again only if it changes.
    """
    try:
        status = os.stat(path)
    except OSError as error:
        raise DataError("unreadable", errno=error.errno).within(path) from error
    return cast(T, _overridden(cast(Any, shape), path, (status.st_ino, status.st_mtime_ns, status.st_size)))


@lru_cache(maxsize=64)
def _overridden(shape: type[Table], path: str, version: object) -> Table:
    try:
        return convert(merged(builtin_data(shape.ID), read_toml(path)), shape)
    except DataError as error:
        raise error.within(path) from error.__cause__


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables of keys merge key by key. Anything else, a list included, is replaced whole."""
    result = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both else value
    return result


def _strays(folder: str) -> list[str]:
    return [name for name in toml_files(folder) if name.removesuffix(".toml") not in table_ids()]


def _unknown(folder: str, name: str, nearest: str | None) -> DataError:
    return DataError("unknown-file", nearest=nearest).within(os.path.join(folder, name))
