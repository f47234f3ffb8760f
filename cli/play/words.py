"""From the short words of the prompt to a whole `mj` line, in the scene's game."""

from collections.abc import Sequence

from meneuse.cli.declare.tree import Node
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.run.root import ROOT
from meneuse.cli.wording.phrases import some_of
from meneuse.rules.names import fold

_SHORT = {"a": "attack", "c": "cast"}


def within_reach(game: str | None) -> list[Node]:
    """The commands that one word names: those of `mj`, then those of the game's group and of `scene`."""
    groups = [node for node in ROOT.children if node.is_group and (node.system or "") == game]
    groups += [node for node in ROOT.children if node.name == "scene"]
    reached: dict[str, Node] = {}
    for node in (node for group in (ROOT, *groups) for node in group.children):
        reached.setdefault(node.entry.name, node)
    return list(reached.values())


def spelt_out(words: Sequence[str], game: str | None) -> list[str]:
    """A word that names no command stays as it is, for the session to refuse."""
    path, left, choices = list[str](), list(words), within_reach(game)
    while left and (node := _named(left[0] if path else _SHORT.get(left[0].lower(), left[0]), choices)):
        path, left, choices = list(node.path), left[1:], node.children
    return [*path, *left]


def _named(word: str, choices: list[Node]) -> Node | None:
    if not word[:1].isalpha():
        return None
    if exact := next((node for node in choices if node.is_named(word)), None):
        return exact
    begun = {
        node: name
        for node in choices
        for name in reversed((node.entry.name, *node.entry.aliases))
        if fold(name).startswith(fold(word))
    }
    if len(begun) > 1:
        message = _("“{word}” could be {names}: type more of it.", word=word, names=some_of(list(begun.values())))
        raise Refusal("unknown-command", message)
    return next(iter(begun), None)
