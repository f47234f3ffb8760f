"""The commands, for tests that must hold for each of them."""

import pytest

from meneuse.cli.run.root import ROOT

COMMANDS = list(ROOT.walk())
RULE_COMMANDS = [node for node in COMMANDS if node.system or node.name == "roll"]


def named(nodes):
    """Run a test for each node of the command tree."""
    return pytest.mark.parametrize("node", nodes, ids=lambda node: node.name or "mj")
