"""From the words of a line to a command that is ready to answer."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from meneuse.cli.command import Answer, Job, Plan, Printout
from meneuse.cli.errors import Refusal
from meneuse.cli.house_rules import tables_in_force
from meneuse.cli.language import _
from meneuse.cli.reading.bridge import typer_command
from meneuse.cli.reading.line import Line, is_option, split_line, unknown_option
from meneuse.cli.reading.names import fold, suggestion
from meneuse.cli.reading.parameters import Parameter
from meneuse.cli.reading.shared import HELP, SHARED, VERSION, Shared, option_value, read_shared, shared_options
from meneuse.cli.tree import ROOT, Node, children
from meneuse.tables import Tables


class Route(Struct, frozen=True):
    """Where a line leads, and its words other than the command's name."""

    node: Node
    words: list[str]

    def has(self, flags: Sequence[str]) -> bool:
        options = self.words[: self.words.index("--")] if "--" in self.words else self.words
        return any(flag in options for flag in flags)

    @property
    def wants_help(self) -> bool:
        return self.node.is_group or self.has(HELP.flags)


class Request(Struct, frozen=True):
    """`arguments` are those that the line gave, as they were read, and those that the scene `filled` in."""

    node: Node
    words: Sequence[str]
    shared: Shared
    tables: Tables
    arguments: dict[str, object]
    filled: Collection[str]
    notes: Sequence[str]
    outcome: Plan[Any] | Answer[Any] | Printout[Any] | Job

    def fails_on(self, result: Any) -> bool:
        """Whether `-e` turns this result into the exit status 1."""
        fails = self.node.command.fails if self.shared.exit_status else None
        return fails is not None and fails.holds(result)


def route(words: Sequence[str], *, defaults: bool = True) -> Route:
    """Follow the names of a line, past the shared options that may come before them."""
    node, early, waiting = ROOT, [], list(words)
    while waiting and node.is_group:
        word = waiting.pop(0)
        if is_option(word):
            early.append(word)
            if _takes_value(word) and waiting:
                early.append(waiting.pop(0))
        elif word in ("help", "aide"):
            early.append("--help")
        else:
            node = _child(node, word)
    found = Route(node, early + waiting)
    if defaults and node.entry.default and not found.has(HELP.flags):
        return Route(_child(node, node.entry.default), found.words)
    return found


def _takes_value(word: str) -> bool:
    flag, equals, _value = word.partition("=")
    flags = [flag] if flag.startswith("--") else [f"-{letter}" for letter in flag[1:]]
    known = {flag: option for option in (*SHARED, VERSION) for flag in option.flags}
    if not all(flag in known for flag in flags):
        raise unknown_option(flag, list(known))
    return known[flags[-1]].kind is not None and not equals


def _child(group: Node, word: str) -> Node:
    nodes = children(group)
    found = next((node for node in nodes if word == node.entry.name), None)
    found = found or next((node for node in nodes if _is_named(node, word)), None)
    if found:
        return found
    # A command that was typed without its group, or under the wrong one, is the likeliest slip.
    everywhere = [inner for node in children(ROOT) for inner in (node, *children(node))]
    elsewhere = [f"mj {node.name}" for node in everywhere if _is_named(node, word)]
    names = [name for node in nodes for name in (node.entry.name, *node.entry.aliases)]
    hint = suggestion(word, names, found=elsewhere) or _(
        "Type {line} for the list.", line=" ".join(["mj", *group.path])
    )
    message = _("There is no command “{name}”.", name=" ".join([*group.path, word]))
    raise Refusal("unknown-command", f"{message} {hint}")


def _is_named(node: Node, word: str) -> bool:
    return fold(word) in map(fold, (node.entry.name, *node.entry.aliases))


def prepare(
    found: Route, check: Callable[[Node, Line, Sequence[Parameter]], None] | None = None, usual: Shared | None = None
) -> Request:
    """A batch has each line pass its `check` before any value is read, and lends it its `usual` paths and seed."""
    command, usual = typer_command(found.node), usual or Shared()
    folder = option_value(found.words, "--tables") or usual.tables
    tables = tables_in_force(folder)
    line = split_line(found.words, command.parameters, shared_options(found.node.command), tables)
    if check:
        check(found.node, line, command.parameters)
    shared = replace(read_shared(line.shared, tables), tables=folder)
    shared = replace(shared, scene=shared.scene or usual.scene)
    if found.node.command.own_dice and shared.seed is None:
        shared = replace(shared, seed=usual.seed)
    parties = {}
    if shared.who is not None or shared.on is not None or shared.apply:
        from meneuse.cli.scene.filling import fill

        parties = fill(line, shared, command.parameters, found.node.command, tables)
    arguments, outcome = command.call(found.words, line, shared, tables)
    return Request(found.node, found.words, shared, tables, arguments | parties, line.filled, line.notes, outcome)
