"""One line, read and ready to run."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct

from meneuse.cli.declare.command import signature
from meneuse.cli.declare.tree import Node
from meneuse.cli.reading.shared import Shared
from meneuse.tables import Tables

T = TypeVar("T")


class Call(Struct):
    """`given` are the parameters that the line has, `filled` those from the scene, and `derived` what became of them.

    `besides` is what the scene adds to a list, whether or not the line gave it.
    `names` are those of `--who` and `--on`, as the scene spells them, and `notes` tell people how the line was read.
    `game_remark` tells people, even with `-q`, that the answer is not of the game that they play.
    `warnings` are about the scene's file, for scripts too, and `saved` is true once the command has written a file.
    `scene_file` is kept once opened, so that a line parses it only once, and `scene_seen` is what it first held.
    `answers` are those typed at prompts, each with its roll. `may_name_paths` is for an argument that is a name or a
    path, which a batch cannot tell apart.
    """

    node: Node
    words: Sequence[str]
    shared: Shared
    tables: Tables
    given: dict[str, object] = {}
    filled: dict[str, object] = {}
    derived: dict[str, object] = {}
    besides: dict[str, tuple[object, ...]] = {}
    names: dict[str, str] = {}
    notes: list[str] = []
    game_remark: str = ""
    warnings: list[str] = []
    saved: bool = False
    scene_file: Any = None
    scene_seen: Any = None
    answers: dict[str, list[str]] = {}
    may_name_paths: bool = True
    may_read_notes: bool = True

    def knows(self, name: str) -> bool:
        return self.has(name) or name in self.filled

    def has(self, name: str) -> bool:
        """Whether the line itself has a parameter. A name that is none raises KeyError."""
        return self.node.command.by_name[name].name in self.given

    def label(self, name: str) -> str:
        return self.node.command.by_name[name].label

    def bind(self, function: Callable[..., T], leading: int = 0, **more: object) -> Callable[..., T]:
        """The function, with all that it asks for but its `leading` arguments."""
        known = self.node.command.defaults | self.filled | self.given | self.derived
        known |= {"tables": self.tables, "call": self, **more}
        return partial(function, **{name: known[name] for name in list(signature(function))[leading:] if name in known})

    def fails_on(self, result: object) -> bool:
        """Whether `-e` turns this result into the exit status 1."""
        fails = self.node.command.fails if self.shared.exit_status else None
        return fails is not None and fails.holds(result)
