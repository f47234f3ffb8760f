"""House rules: files that override some keys of a built-in table."""

import os
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, cast

from meneuse.tables.errors import DataError
from meneuse.tables.loader import FOLDER, T, Table, Tables, builtin, builtin_path
from meneuse.tables.reading import convert, read_toml

__all__ = ["HouseRules", "table_ids"]

# Notepad adds .txt to a name unless it is told not to.
_ENDINGS = (".toml", ".toml.txt")
_NEAR = 0.7


@cache
def table_ids() -> tuple[str, ...]:
    """Every table that a house rule can override, such as `runequest/fall`."""
    return tuple(name.removesuffix(".toml") for name in _toml_files(FOLDER))


class HouseRules(Tables):
    """The built-in tables, each overridden by the first of the folders that has a file for it."""

    def __init__(self, *folders: str | os.PathLike[str]) -> None:
        super().__init__()
        self.folders = [os.fspath(folder) for folder in folders]

    def file_for(self, table_id: str) -> str | None:
        """A file whose name is nearly that of the table is a fault: ignoring it would give a wrong ruling."""
        for folder in self.folders:
            names = _toml_files(folder)
            if f"{table_id}.toml" in names:
                return os.path.join(folder, f"{table_id}.toml")
            for fault in _misnamed(folder, names):
                if fault.details["nearest"] == table_id:
                    raise fault
        return None

    def files_for(self, table_id: str) -> list[str]:
        """The one in force, then those that it hides."""
        name = f"{table_id}.toml"
        return [os.path.join(folder, name) for folder in self.folders if name in _toml_files(folder)]

    def data(self, table_id: str) -> dict[str, Any]:
        """A table in force, as TOML gives it."""
        path = self.file_for(table_id)
        base = read_toml(builtin_path(table_id))
        return merged(base, read_toml(path)) if path else base

    def misnamed(self) -> list[DataError]:
        return [fault for folder in self.folders for fault in _misnamed(folder, _toml_files(folder))]

    def _load(self, shape: type[T]) -> T:
        path = self.file_for(shape.ID)
        if path is None:
            return builtin(shape)
        table = overridden(shape, path)
        self.used[shape.ID] = path
        return table


def overridden(shape: type[T], path: str) -> T:
    """A long batch reads the file again only when it changes."""
    try:
        status = os.stat(path)
    except OSError as error:
        raise DataError("unreadable", errno=error.errno).within(path) from error
    return cast(T, _overridden(cast(Any, shape), path, (status.st_ino, status.st_mtime_ns, status.st_size)))


@lru_cache(maxsize=64)
def _overridden(shape: type[Table], path: str, version: object) -> Table:
    try:
        return convert(merged(read_toml(builtin_path(shape.ID)), read_toml(path)), shape)
    except DataError as error:
        raise error.within(path) from error.__cause__


def merged(base: dict[str, Any], changes: dict[str, Any]) -> dict[str, Any]:
    """Tables of keys merge key by key. Anything else, a list included, is replaced whole."""
    result = dict(base)
    for key, value in changes.items():
        both = isinstance(value, dict) and isinstance(base.get(key), dict)
        result[key] = merged(base[key], value) if both else value
    return result


def _toml_files(folder: str) -> list[str]:
    """Those in a folder and just under it, as `game/name.toml`."""
    try:
        entries = [entry for entry in os.scandir(folder) if not entry.name.startswith((".", "_"))]
        inner = [
            f"{entry.name}/{name}"
            for entry in entries
            if entry.is_dir()
            for name in os.listdir(entry)
            if name[0] != "."
        ]
    except OSError as error:
        raise DataError("unreadable", errno=error.errno).within(error.filename or folder) from error
    return sorted(name for name in (*(entry.name for entry in entries), *inner) if name.lower().endswith(_ENDINGS))


def _misnamed(folder: str, names: Sequence[str]) -> Iterator[DataError]:
    for name in names:
        if name.removesuffix(".toml") not in table_ids():
            yield DataError("unknown-file", nearest=_nearest(name)).within(os.path.join(folder, name))


@lru_cache(maxsize=256)
def _nearest(name: str) -> str | None:
    from difflib import SequenceMatcher

    game, _, stem = name.lower().partition(".toml")[0].rpartition("/")

    def likeness(table_id: str) -> tuple[float, float]:
        own_game, _, own_stem = table_id.partition("/")
        return SequenceMatcher(None, stem, own_stem).ratio(), SequenceMatcher(None, game, own_game).ratio()

    best = max(table_ids(), key=lambda table_id: sum(likeness(table_id)))
    return best if likeness(best)[0] >= _NEAR else None
