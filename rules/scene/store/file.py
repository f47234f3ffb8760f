"""Read and change a scene's file. A write is locked, atomic and synced."""

import errno
import mmap
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.errors import RuleError
from meneuse.rules.scene.history import Act, Change, Saved
from meneuse.rules.scene.state import Scene
from meneuse.rules.scene.store import document, journal
from meneuse.tables import BUILTIN, DataError, Tables
from meneuse.tables.files import MAX_FILE_BYTES, Decoded, backup_name, decode, read_bytes, sync, write_bytes
from meneuse.tables.reading import parse_own_toml

_LOCK_SECONDS = 60

Parsed = dict[bytes, tuple[Decoded, document.Data]]


class _Loaded(Struct, frozen=True):
    scene: Scene
    head: str | None
    raw: bytes
    decoded: Decoded


class SceneFile:
    """A fault in the file raises `DataError`, and a failed write `OSError`. Either leaves the scene as it was.

    Parsing is most of the cost of reading. `parsed` keeps the last text that was read or written, as data, by its
    bytes. Those who share it parse a text only once, whatever their tables.
    """

    def __init__(self, path: str | os.PathLike[str], tables: Tables = BUILTIN, parsed: Parsed | None = None) -> None:
        self.path = os.fspath(path)
        self._tables = tables
        self._parsed: Parsed = {} if parsed is None else parsed
        # A link stays a link, and all the links to one scene share its lock.
        try:
            self._real = os.path.realpath(self.path)
        except FileNotFoundError as error:
            raise DataError("no-folder").within(self.path) from error
        self._history = f"{self._real}.history"
        self._head: str | None = None  # as last read or written
        self._loaded: _Loaded | None = None

    def read(self) -> Scene:
        return self._load().scene

    def read_unchecked(self) -> Scene:
        """For one who only wants names. Checking the sheets would import the whole game."""
        return document.from_data(self._parse(read_bytes(self._real))[1], self._tables, checked=False)[0]

    def log(self) -> list[Act]:
        """Oldest first."""
        head = self._load().head
        with self._lines() as lines:
            return [entry.act for entry in journal.chain(lines, head)][::-1]

    def history_is_damaged(self, *, whole: bool = False) -> bool:
        """Whether its file lacks one of the last two changes or, with `whole`, any. A scene may have no such file."""
        with self._lines() as lines:
            return bool(len(lines)) and journal.is_broken(lines, self._head, whole)

    def start(self, scene: Scene, act: Act, *, force: bool = False) -> Saved:
        """With `force`, it replaces a scene, as a change that can be undone."""
        with self._locked():
            if not self._exists():
                return self._commit(None, scene, act)
            if not force:
                raise RuleError("scene-exists", file=self.path)
            return self._commit(self._load(), scene, act)

    def change(self, make: Callable[[Scene], tuple[Scene, Act]]) -> Saved:
        """`make` gets the scene while nobody else can write it. If it changes nothing, nothing is written."""
        from meneuse.rules.scene.clock import let_go

        with self._locked(existing=True):
            loaded = self._load()
            scene, act = make(loaded.scene)
            scene = let_go(scene, self._tables)
            return Saved(scene, act, written=False) if scene == loaded.scene else self._commit(loaded, scene, act)

    def reverse(self, kind: Literal["undo", "redo"], *, force: bool = False) -> Saved:
        """A change to someone who is no longer in the file is refused, or with `force`, passed over."""
        with self._locked(existing=True):
            loaded = self._load()
            with self._lines() as lines:
                data, act, other = journal.reversal(lines, loaded.head, document.to_data(loaded.scene), kind, force)
            return self._commit(
                loaded,
                document.scene_from(data, self._tables),
                Act(kind=kind, command=act.command, line=act.line),
                other,
            )

    def _load(self) -> _Loaded:
        try:
            self._check_exists()
            raw = read_bytes(self._real)
            # `--apply` reads the file again once it holds the lock.
            if self._loaded is None or self._loaded.raw != raw:
                decoded, data = self._parse(raw)
                scene, head = document.from_data(data, self._tables)
                self._loaded = _Loaded(document.with_condition_ids(scene, self._tables), head, raw, decoded)
        except DataError as error:
            raise error.within(self.path) from error.__cause__
        self._head = self._loaded.head
        return self._loaded

    def _parse(self, raw: bytes) -> tuple[Decoded, document.Data]:
        if raw not in self._parsed:
            decoded = decode(raw)
            self._keep(raw, decoded, parse_own_toml(decoded.text))
        return self._parsed[raw]

    def _keep(self, raw: bytes, decoded: Decoded, data: document.Data) -> None:
        self._parsed.clear()
        self._parsed[raw] = decoded, data

    def _check_exists(self) -> None:
        if not self._exists():
            raise DataError("no-scene").within(self.path)

    def _exists(self) -> bool:
        try:
            os.stat(self._real)
        except (FileNotFoundError, NotADirectoryError):
            return False
        except OSError as error:
            raise DataError("unreadable", errno=error.errno).within(self.path) from error
        return True

    @contextmanager
    def _locked(self, existing: bool = False) -> Iterator[None]:
        from filelock import FileLock, Timeout

        if existing:
            self._check_exists()
        try:
            os.stat(os.path.dirname(self._real))  # filelock would make a mistyped folder
            self._exists()
            # Whoever may write the scene must be able to take its lock.
            lock, mode = f"{self._real}.lock", self._mode()
            with (FileLock(lock, mode=mode | 0o600) if mode else FileLock(lock)).acquire(
                _LOCK_SECONDS, poll_interval=0.005
            ):
                yield
        except Timeout as error:
            raise DataError("locked", seconds=_LOCK_SECONDS).within(self.path) from error
        except OSError as error:
            name = self.path if error.filename in (None, self._real) else error.filename
            raise OSError(error.errno, error.strerror, name) from error

    @contextmanager
    def _lines(self) -> Iterator[journal.Lines]:
        if not os.path.isfile(self._history) or not os.path.getsize(self._history):
            yield b""
            return
        with open(self._history, "rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as lines:
            yield lines

    def _commit(self, loaded: _Loaded | None, scene: Scene, act: Act, other: str | None = None) -> Saved:
        from meneuse.rules.scene.summary import changes

        if loaded and not os.access(self._real, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES), self.path)
        made: list[Change] = changes(loaded.scene, scene, tables=self._tables) if loaded else []
        act, data = replace(act, changes=made), document.to_data(scene)
        before = document.to_data(loaded.scene) if loaded else None
        # Deleting the history starts it afresh.
        previous = loaded.head if loaded and os.path.exists(self._history) else None
        entry = journal.entry_for(act, previous, before, data, other)
        whole = document.headed(data, entry.id, scene.turn.name if scene.turn else None)
        raw = (text := document.to_text(whole)).encode()
        if len(raw) > MAX_FILE_BYTES:
            raise DataError("too-large", limit=MAX_FILE_BYTES).within(self.path)
        comments = loaded is not None and document.has_own_comments(loaded.decoded.text)
        encoding = loaded.decoded.encoding if loaded and loaded.decoded.encoding != "utf_8" else None
        backup = None
        if loaded and (comments or encoding):
            write_bytes(backup := backup_name(self.path), loaded.raw, self._mode())
        self._append(entry)
        write_bytes(self._real, raw, self._mode())
        self._keep(raw, Decoded(text, "utf_8"), whole)
        self._head = entry.id
        return Saved(scene, act, backup, had_comments=comments, encoding=encoding)

    def _append(self, entry: journal.Entry) -> None:
        with open(self._history, "a+b", opener=partial(os.open, mode=self._mode() or 0o666)) as file:
            # The scene may have been made private since its history began.
            if (mode := self._mode()) and (own := stat.S_IMODE(os.stat(self._history).st_mode)) & ~mode & 0o077:
                os.chmod(self._history, own & (mode | 0o700))
            # A line that a kill cut short must not run into this one.
            cut = file.seek(0, os.SEEK_END) and file.seek(-1, os.SEEK_END) >= 0 and file.read(1) != b"\n"
            file.write(b"\n" * bool(cut) + journal.to_line(entry))
            sync(file)

    def _mode(self) -> int | None:
        """What is private in the scene stays so in the files beside it."""
        return stat.S_IMODE(os.stat(self._real).st_mode) if os.path.exists(self._real) else None
