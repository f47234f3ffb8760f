"""The tables in some folders and files."""

import errno
import os
from collections.abc import Iterable, Iterator
from functools import cached_property

from meneuse.rules.errors import RuleError
from meneuse.rules.names import fold, name_key
from meneuse.rules.random_tables.index import Entry, Watch, entry_of, index_of
from meneuse.rules.random_tables.reading import read_tables, stem_of
from meneuse.rules.random_tables.table import RandomTable
from meneuse.tables import DataError


class Library:
    """A folder is read at any depth. With a `cache` folder, only the files that changed or are drawn from are read.

    Those that a folder's index must read first pass through `watch`, which may show progress. Unless it
    `remembers`, the cache is read but never written.
    """

    def __init__(
        self, *sources: str | os.PathLike[str], cache: str | None = None, watch: Watch = iter, remembers: bool = True
    ) -> None:
        self.sources = list({os.path.realpath(one): os.fspath(one) for one in reversed(sources)}.values())[::-1]
        self._cache, self._watch, self._remembers = cache, watch, remembers
        self._files: dict[str, dict[str, list[RandomTable]]] = {}
        self._read: dict[str, list[RandomTable]] = {}
        self._links: dict[tuple[str, str], RandomTable | None] = {}

    def __iter__(self) -> Iterator[RandomTable]:
        """All the tables, including those that have a fault."""
        return (table for file in self.index for table in self.in_file(file))

    @cached_property
    def index(self) -> dict[str, Entry]:
        index: dict[str, Entry] = {}
        for source in self.sources:
            if os.path.isdir(source):
                index |= index_of(source, self._cache, self._peek, self._watch, self._remembers)
            elif os.path.exists(source):
                index[source] = entry_of(None, self.in_file(source))
        return index

    def in_file(self, path: str) -> list[RandomTable]:
        if path not in self._read:
            self._read[path] = self._peek(path)
        return self._read[path]

    def named(self, name: str) -> RandomTable:
        """The one table of that name or, failing that, of that alias or in the file of that name."""
        found = _best(name, self._candidates(name, self._files_with(name)))
        typed = name.casefold().replace(os.sep, "/")
        files = (file for file in self.index if f"/{file}".casefold().replace(os.sep, "/").endswith(f"/{typed}"))
        found = found or [table for file in files for table in self.in_file(file)]
        if not found:
            raise RuleError("unknown-table", found=name)
        return only(name, found)

    def linked(self, target: str, file: str) -> RandomTable | None:
        """What `[[Name]]`, `[[#Name]]` or `[[Note#Name]]` leads to from a file. It is never a path."""
        if (target, file) not in self._links:
            found = self._link_targets(target, file)
            self._links[target, file] = only(target, found) if found else None
        return self._links[target, file]

    def anchored(self, anchor: str, file: str) -> RandomTable | None:
        """The table to which a result of Foundry points, in its own file or else in any other."""
        return (self.linked(f"^{anchor}", file) or self.linked(f"*^{anchor}", file)) if anchor else None

    def _link_targets(self, target: str, file: str) -> list[RandomTable]:
        note, sign, name = target.replace("#^", "^").rpartition("^" if "^" in target else "#")
        if sign:
            files = list(dict.fromkeys([file, *self._files_with(name)])) if note else [file]
            found = self._candidates(name, (one for one in files if note in ("", "*") or _is_note(one, note)))
            return _best(name, [table for table in found if sign == "^" and fold(table.anchor) == fold(name)] or found)
        name = name.removesuffix(".md")
        if found := self._meant(name, [file]) or self._meant_elsewhere(name, self._files_with(name)):
            return found
        _folders, slash, last = name.rpartition("/")
        files = [one for one in self._files_with(last) if _is_note(one, name)] if slash else []
        return self._meant_elsewhere(last, files)

    def _meant_elsewhere(self, name: str, files: Iterable[str]) -> list[RandomTable]:
        return [table for table in self._meant(name, files) if not table.is_profile]

    def _meant(self, name: str, files: Iterable[str]) -> list[RandomTable]:
        """The tables that a link may mean.

        A link to a note is not one to some list in it, so an alias serves only if sure.
        """
        found = _best(name, self._candidates(name, files))
        return [table for table in found if table.is_named(name) or (len(found) == 1 and not table.incidental)]

    def _files_with(self, name: str) -> list[str]:
        key = f" {fold(name)} "
        return [file for file, entry in self.index.items() if key in entry.keys]

    def _candidates(self, name: str, files: Iterable[str]) -> list[RandomTable]:
        found = []
        for file in files:
            if file not in self._files:
                self._files[file] = {}
                for table in self.in_file(file):
                    for key in {fold(one) for one in (table.name, *table.aliases)} - {""}:
                        self._files[file].setdefault(key, []).append(table)
            found += self._files[file].get(fold(name), [])
        return found

    def _peek(self, path: str) -> list[RandomTable]:
        if os.path.isdir(path):
            return [RandomTable("", file=path, fault=DataError("unreadable", errno=errno.EACCES))]
        return self._read.get(path) or read_tables(path)


def only(name: str, tables: list[RandomTable]) -> RandomTable:
    """The one table that a name stands for, or else an error.

    One file may be reached by two paths, and counts once. An unreadable table gives way to another, but not to what may
    be its backup.
    """
    distinct = list({(os.path.realpath(table.file), table.name): table for table in reversed(tables)}.values())[::-1]
    rivals = [table for table in distinct if not table.fault or _has_copy(table, distinct)]
    if len(rivals) > 1:
        raise RuleError("ambiguous-table", found=name, tables=rivals)
    return (rivals or distinct)[0]


def _has_copy(table: RandomTable, others: list[RandomTable]) -> bool:
    """Whether a sound file of the same kind is among the others. It may be the backup of one that an edit broke."""
    kind = os.path.splitext(table.file)[1].lower()
    return any(not one.fault and one.file != table.file and one.file.lower().endswith(kind) for one in others)


def _is_note(file: str, note: str) -> bool:
    """Whether a file is the note that a link names. Obsidian may put a note's folders before its name."""
    parts = [*os.path.dirname(file).split(os.sep), stem_of(file)]
    wanted = [part for part in note.removesuffix(".md").split("/") if part.strip(".")]
    return list(map(fold, parts[-len(wanted) :])) == list(map(fold, wanted))


def _best(name: str, tables: list[RandomTable]) -> list[RandomTable]:
    """The tables that fit a name best.

    A name comes before an alias, and `Level 1-2` is not `Level 12` if both exist.
    """
    sound = [table for table in tables if not table.fault or _has_copy(table, tables)] or tables
    named = [table for table in sound if table.is_named(name)]
    spelt = [table for table in named if name_key(name) in (name_key(table.name), name_key(table.shared_name))]
    return spelt or named or sound
