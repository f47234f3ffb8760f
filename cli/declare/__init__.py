"""What a command module declares, in one import: the command, its parameters, its checks and its rulings."""

from meneuse.cli.declare.call import Answer, Call, Job, Printout, at_most_one, needs
from meneuse.cli.declare.command import Command, Failing
from meneuse.cli.declare.known import BY_NAME, Known, Role, skill
from meneuse.cli.declare.parameters import MODIFIERS, argument, flag, option
from meneuse.cli.declare.rulings import Topic, assumed, filled
from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, _
from meneuse.cli.reading.choices import Choice, Choices
from meneuse.cli.reading.dice import DAMAGE, DICE
from meneuse.cli.reading.kinds import DURATION, TEXT, Kind, Several, Text
from meneuse.cli.reading.numbers import COUNT, METRES, NUMBER, PERCENT, POINTS, SCORE, Whole
from meneuse.cli.reading.vocabulary import Vocabulary

__all__ = [
    "BY_NAME", "COUNT", "DAMAGE", "DICE", "DURATION", "METRES", "MODIFIERS", "NUMBER", "N_", "PERCENT", "POINTS",
    "SCORE", "TEXT", "Answer", "Call", "Choice", "Choices", "Command", "Failing", "Job", "Kind", "Known", "Printout",
    "Refusal", "Role", "Several", "Text", "Topic", "Vocabulary", "Whole", "_", "argument", "assumed", "at_most_one",
    "filled", "flag", "needs", "option", "skill",
]  # fmt: skip
