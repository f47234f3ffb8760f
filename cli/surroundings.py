"""Where a session runs: its streams, its environment, and the folders that those name."""

import os
import sys
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self, TextIO

from meneuse.cli.terminal import Terminal


class Surroundings:
    """A stream is None if it is closed. Relative paths start from `folder`, which by default is the process's own."""

    def __init__(
        self,
        stdin: TextIO | None = None,
        stdout: TextIO | None = None,
        stderr: TextIO | None = None,
        environment: Mapping[str, str] = os.environ,
        folder: str = "",
    ) -> None:
        self.stdin, self.environment, self.folder = stdin, environment, folder
        self.out, self.err = Terminal(stdout, environment), Terminal(stderr, environment)
        # A scene's file keeps here what it last parsed, for the next line.
        self.parsed_scene: dict[bytes, Any] = {}

    @classmethod
    def of_process(cls) -> Self:
        return cls(sys.stdin, sys.stdout, sys.stderr)

    @property
    def at_keyboard(self) -> bool:
        return self.stdin is not None and self.stdin.isatty()

    @cached_property
    def piped(self) -> bytes:
        """Standard input, up to one byte past a file's limit. It is kept, since a line may be read twice."""
        from meneuse.tables.files import MAX_FILE_BYTES

        return self.stdin.buffer.read(MAX_FILE_BYTES + 1) if self.stdin else b""

    def path(self, typed: str) -> str:
        return os.path.join(self.folder, os.path.expanduser(typed))

    def xdg_folder(self, variable: str, default: str) -> str:
        """As the XDG specification has it, a relative path is ignored."""
        path = self.environment.get(variable, "")
        return os.path.normpath(path if os.path.isabs(path) else os.path.expanduser(default))

    @cached_property
    def config_folder(self) -> str:
        return self.xdg_folder("XDG_CONFIG_HOME", "~/.config")

    @cached_property
    def data_folder(self) -> str:
        return self.xdg_folder("XDG_DATA_HOME", "~/.local/share")

    @cached_property
    def state_folder(self) -> str:
        return os.path.join(self.xdg_folder("XDG_STATE_HOME", "~/.local/state"), "meneuse")

    @cached_property
    def cache_folder(self) -> str:
        return os.path.join(self.xdg_folder("XDG_CACHE_HOME", "~/.cache"), "meneuse")

    def local(self, kind: str) -> str:
        """The folder here for `tables`, `sheets` or `random`."""
        return self.path(f"mj-{kind}")

    def searched(self, kind: str, asked: str | None = None) -> list[str]:
        """Every folder for that kind of file, in order of precedence. One that was named is kept if it is missing."""
        named = [self.path(folder) for folder in (asked, self.environment.get(f"MJ_{kind.upper()}")) if folder]
        usual = filter(os.path.isdir, (self.local(kind), f"{self.config_folder}/meneuse/{kind}"))
        return list(dict.fromkeys([*named, *usual]))
