"""A command of both d20 games, made 3.5's: the same rule and view, on this game's tables."""

from importlib import import_module
from typing import Any

from msgspec.structs import replace

from meneuse.cli.declare import Command
from meneuse.cli.declare.tree import Node
from meneuse.rules.dnd35.tables import own_tables


def own(shared: Command, **changes: Any) -> Command:
    examples = [f"dnd {example.removeprefix('pf ')}" for example in shared.examples]
    command = replace(shared, **{"examples": examples, "headings": (), "own_tables": own_tables} | changes)
    command.__post_init__()
    return command


def command_for(node: Node) -> Command:
    return own(import_module(f"meneuse.cli.games.d20.{node.entry.name}").COMMAND)
