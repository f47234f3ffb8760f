"""`--ask`: prompt for each roll on standard error."""

import sys
from typing import TextIO

from meneuse.cli.declare.command import Command
from meneuse.cli.language import _
from meneuse.cli.output.terminal import Terminal
from meneuse.cli.output.view import refusal_lines
from meneuse.cli.reading.shared import Shared
from meneuse.cli.wording.faults import next_roll, worded
from meneuse.rules import MoreDiceNeeded, RuleError, dice
from meneuse.tables import DataError
from meneuse.tables.files import decode

_LONGEST_ANSWER = 1024 * 1024


def asked_dice(shared: Shared, command: Command, answers: TextIO | None) -> dice.Asked:
    terminal = Terminal(sys.stderr)
    at_keyboard = answers is not None and answers.isatty()

    def ask(needed: MoreDiceNeeded) -> str:
        terminal.write(terminal.plain(_("{roll}? ", roll=next_roll(needed, command))))
        answer = answers.buffer.readline(_LONGEST_ANSWER) if answers else b""
        if not at_keyboard or not answer:
            terminal.write("\n")
        if not answer:
            raise needed
        return _text(answer)

    def refuse(error: RuleError) -> None:
        # From a pipe, the next line answers the next question, and must not be taken for a second try.
        if not at_keyboard:
            raise error
        terminal.show(refusal_lines(worded(error, command), terminal))

    return dice.Asked(ask, refuse, shared.dice or "", shared.seed)


def _text(answer: bytes) -> str:
    try:
        return decode(answer).text
    except DataError:
        return ascii(answer)  # which is no face either, and is refused as such
