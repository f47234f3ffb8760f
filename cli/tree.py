"""The names of the commands. A command's module is imported only when it is run or described."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module

from msgspec import Struct

from meneuse.cli.command import Command


class Entry(Struct, frozen=True):
    """A command, or a group if it has a `summary`. `section` is the heading that lists it in its group's help.

    A group typed alone runs its `default` command, or else shows its help.
    """

    name: str
    aliases: tuple[str, ...] = ()
    section: str = ""
    summary: str = ""
    default: str = ""


class Node(Struct, frozen=True):
    """An entry, and the names that lead to it."""

    path: tuple[str, ...]
    entry: Entry

    @property
    def name(self) -> str:
        return " ".join(self.path)

    @property
    def is_group(self) -> bool:
        return not self.path or bool(self.entry.summary)

    @property
    def module(self) -> str:
        return ".".join(["meneuse.cli.commands", *self.path]).replace("-", "_")

    @property
    def command(self) -> Command:
        command: Command = import_module(self.module).run
        return command

    @property
    def summary(self) -> str:
        return self.entry.summary or self.command.summary

    def walk(self) -> Iterator["Node"]:
        """Every command under this node."""
        if not self.is_group:
            yield self
        for child in children(self):
            yield from child.walk()


ROOT = Node((), Entry("mj"))


@cache
def children(node: Node) -> tuple[Node, ...]:
    entries = import_module(node.module).ENTRIES if node.is_group else ()
    return tuple(Node((*node.path, entry.name), entry) for entry in entries)
