"""From the words of a line to the command that they name."""

from collections.abc import Sequence

from msgspec import Struct

from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.reading.line import is_option, unknown_option
from meneuse.cli.reading.shared import HELP, SHARED, VERSION
from meneuse.cli.run.root import ROOT
from meneuse.cli.wording.suggestions import suggestion
from meneuse.rules.names import fold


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
    nodes = group.children
    found = next((node for node in nodes if word == node.entry.name), None)
    found = found or next((node for node in nodes if _is_named(node, word)), None)
    if found:
        return found
    # A command that was typed without its group, or under the wrong one, is the likeliest slip.
    everywhere = [inner for node in ROOT.children for inner in (node, *node.children)]
    elsewhere = [f"mj {node.name}" for node in everywhere if _is_named(node, word)]
    names = [name for node in nodes for name in (node.entry.name, *node.entry.aliases)]
    hint = suggestion(word, names, found=elsewhere) or _(
        "Type {line} for the list.", line=" ".join(["mj", *group.path])
    )
    message = _("There is no command “{name}”.", name=" ".join([*group.path, word]))
    raise Refusal("unknown-command", f"{message} {hint}")


def _is_named(node: Node, word: str) -> bool:
    return fold(word) in map(fold, (node.entry.name, *node.entry.aliases))
