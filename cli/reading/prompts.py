"""`--ask`: prompt for each roll on standard error."""

import sys
from typing import TextIO

from meneuse.cli.language import _
from meneuse.cli.output.faults import next_roll, worded
from meneuse.cli.output.terminal import Terminal
from meneuse.cli.output.view import refusal_lines
from meneuse.cli.reading.shared import Shared
from meneuse.cli.tree import Node
from meneuse.rules import MoreDiceNeeded, RuleError, dice

_LONGEST_ANSWER = 1024 * 1024


def asked_dice(shared: Shared, node: Node, answers: TextIO | None) -> dice.Asked:
    terminal = Terminal(sys.stderr)
    at_keyboard = answers is not None and answers.isatty()

    def ask(needed: MoreDiceNeeded) -> str:
        terminal.write(terminal.plain(_("{roll}? ", roll=next_roll(needed, node))))
        answer = answers.buffer.readline(_LONGEST_ANSWER) if answers else b""
        if not at_keyboard or not answer:
            terminal.write("\n")
        if not answer:
            raise needed
        return answer.decode("utf-8-sig", "replace")

    def refuse(error: RuleError) -> None:
        # From a pipe, the next line answers the next question, and must not be taken for a second try.
        if not at_keyboard:
            raise error
        terminal.show(refusal_lines(worded(error, node), terminal))

    return dice.Asked(ask, refuse, shared.dice or "", shared.seed)
