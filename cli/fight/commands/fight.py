from collections.abc import Mapping

from meneuse.cli.declare import Command
from meneuse.cli.declare.tree import Node
from meneuse.cli.fight.gathering import across


def gathered(variants: Mapping[str, Node]) -> Command:
    return across(variants)
