"""What Tab says of commands before one is named. It is gathered beforehand, since that imports them all."""

import os

import msgspec

from meneuse.cli.declare.tree import Node
from meneuse.cli.language import _
from meneuse.cli.reading.kinds import Offer, Parameter
from meneuse.cli.reading.shared import SHARED, VERSION
from meneuse.cli.run.root import ROOT
from meneuse.rules.names import kebab

_FILE = os.path.join(os.path.dirname(__file__), "commands.json")


class _Group(msgspec.Struct):
    """The names of its `early_options`, and the English summary of each of its commands."""

    options: str
    summaries: dict[str, str]


def early_options(group: Node) -> list[Parameter]:
    """The shared options that may come before the name of one of its commands."""
    taken = {option for node in group.walk() for option in node.shared_options}
    return [option for option in SHARED if option in taken]


def commands_text() -> str:
    groups = {
        group.name: _Group(
            " ".join(option.name for option in early_options(group)),
            {node.entry.name: node.summary for node in (*group.children, *group.verbs)},
        )
        for group in (ROOT, *ROOT.children)
        if group.is_group
    }
    return msgspec.json.format(msgspec.json.encode(groups)).decode() + "\n"


def options_of(group: Node) -> list[Parameter]:
    names = _gathered(group).options.split()
    return [option for option in SHARED if option.name in names] + [VERSION] * (group is ROOT)


def commands_of(group: Node) -> tuple[list[Offer], list[Offer]]:
    """Their English and French names, then their other names."""
    summaries, usual, others = _gathered(group).summaries, [], []
    for entry in (node.entry for node in (*group.children, *group.verbs)):
        summary = _(summaries.get(entry.name, ""))
        aliases = [Offer(kebab(alias), summary) for alias in entry.aliases]
        # An alias that only lengthens the name would stop Tab short of the space after it.
        usual += [Offer(entry.name, summary), *(one for one in aliases[:1] if not one.word.startswith(entry.name))]
        others += aliases
    return usual, others


def _gathered(group: Node) -> _Group:
    with open(_FILE, "rb") as file:
        return msgspec.json.decode(file.read(), type=dict[str, _Group])[group.name]
