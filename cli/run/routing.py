"""The tree of names as Typer's groups, which load lazily: a line imports only its own command."""

from collections.abc import Sequence
from functools import cache
from typing import cast

import typer
from typer.core import TyperGroup

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.reading.line import Line, LineCommand, flags_in, has_flag, is_option, line_command, unknown_option
from meneuse.cli.reading.shared import HELP, SHARED, VERSION, read_shared
from meneuse.cli.run.choosing import advise, begin, described
from meneuse.cli.run.root import ROOT
from meneuse.cli.wording.phrases import suggestion
from meneuse.tables import BUILTIN

_EARLY = {flag: option for option in (*SHARED, VERSION) for flag in option.flags}


class Group(TyperGroup):
    """A context's `obj` is the line's `Call`, whose node goes down the tree with Typer."""

    node = ROOT

    def read(self, call: Call) -> Line | None:
        """The line as its command splits it, or None if it asks for help."""
        try:
            with self.make_context("mj", list(call.words), obj=call) as context:
                return cast(Line, self.invoke(context))
        except typer.Exit:
            return None
        except Refusal as refusal:
            if refusal.code in ("usage", "unknown-option"):
                advise(call, refusal)
            raise

    def list_commands(self, ctx: object) -> list[str]:
        return [node.entry.name for node in self.node.children]

    def get_command(self, ctx: object, cmd_name: str) -> "Group | LineCommand | None":
        node = self.node.child(cmd_name)
        return _typer_command(node) if node else None

    def parse_args(self, ctx: typer.Context, args: list[str]) -> list[str]:  # type: ignore[override]
        """The next name goes first, so that its command gets the shared options that were typed before it."""
        call: Call = ctx.obj
        node, words = _next_name(self.node, args)
        if node is None and self.node.entry.default and not has_flag(words, HELP.flags):
            node = self.node.child(self.node.entry.default)
        call.node, call.words = node or self.node, words
        if node is None and not has_flag(words, VERSION.flags):
            read_shared(line_command("mj", (), SHARED).split(words, BUILTIN).shared, BUILTIN, call.surroundings)
        if node is None or (not node.is_group and has_flag(words, HELP.flags)):
            call.node = described(call)
            raise typer.Exit
        return super().parse_args(ctx, [node.entry.name, *words])

    def resolve_command(self, ctx: typer.Context, args: list[str]) -> tuple[str, "Group | LineCommand", list[str]]:  # type: ignore[override]
        """A name such as `fall` or `attack` leads to the command of the line's game."""
        call: Call = ctx.obj
        if not call.node.is_group:
            begin(call)
        return args[0], _typer_command(call.node), args[1:]


def route(words: Sequence[str]) -> tuple[Node, list[str]]:
    """The group or the command that some words name, and those that are left."""
    node, left = ROOT, list(words)
    while node.is_group:
        child, left = _next_name(node, left)
        if child is None:
            break
        node = child
    return node, left


@cache
def _typer_command(node: Node) -> Group | LineCommand:
    if not node.is_group:
        return node.parser
    group = Group(name=node.entry.name, help=node.summary, add_help_option=False)
    group.node = node
    return group


def _next_name(group: Node, words: Sequence[str]) -> tuple[Node | None, list[str]]:
    """What the first word that is no shared option names, if there is one, and all the other words."""
    early, waiting = [], iter(words)
    for word in waiting:
        if is_option(word):
            early.append(word)
            if _takes_value(word) and (value := next(waiting, None)) is not None:
                early.append(value)
        elif word in ("help", "aide"):
            early.append("--help")
        elif node := group.child(word):
            return node, [*early, *waiting]
        else:
            raise _unknown_command(group, word)
    return None, early


def _takes_value(word: str) -> bool:
    flag, equals, _value = word.partition("=")
    flags = flags_in(flag)
    if not all(flag in _EARLY for flag in flags):
        raise unknown_option(flag, list(_EARLY))
    return _EARLY[flags[-1]].kind is not None and not equals


def _unknown_command(group: Node, word: str) -> Refusal:
    # A command that was typed without its group, or under the wrong one, is the likeliest slip.
    everywhere = [inner for node in ROOT.children for inner in (node, *node.children)]
    elsewhere = [f"mj {node.name}" for node in everywhere if node.is_named(word)]
    names = [name for node in (*group.children, *group.verbs) for name in (node.entry.name, *node.entry.aliases)]
    hint = suggestion(word, names, found=elsewhere) or _(
        "Type {line} for the list.", line=" ".join(["mj", *group.path])
    )
    message = _("There is no command “{name}”.", name=" ".join([*group.path, word]))
    return Refusal("unknown-command", f"{message} {hint}")
