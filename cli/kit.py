"""All that a command module needs, in one import."""

from meneuse.cli.command import Answer, Call, Command, Failing, Plan
from meneuse.cli.errors import Refusal
from meneuse.cli.language import N_, Words, _, _n
from meneuse.cli.lore import Ruling, Topic
from meneuse.cli.output.page import Page, Tone
from meneuse.cli.output.phrases import capital, duration, either, listed, metres, number, percent, signed
from meneuse.cli.output.steps import shows, sum_text
from meneuse.cli.reading.choices import Choice, Choices
from meneuse.cli.reading.kinds import DICE, DURATION, TEXT, Kind, Several, Text
from meneuse.cli.reading.names import Vocabulary
from meneuse.cli.reading.numbers import BONUS, COUNT, METRES, MODIFIERS, PERCENT_BONUS, ROUNDS, SCORE, SKILL, Whole
from meneuse.cli.reading.parameters import argument, flag, option
from meneuse.cli.roles import Roles

__all__ = [
    "BONUS", "COUNT", "DICE", "DURATION", "METRES", "MODIFIERS", "N_", "PERCENT_BONUS", "ROUNDS", "SCORE", "SKILL",
    "TEXT",
    "Answer", "Call", "Choice", "Choices", "Command", "Failing", "Kind", "Page", "Plan", "Refusal", "Roles", "Ruling",
    "Several", "Text", "Tone", "Topic", "Vocabulary", "Whole", "Words",
    "_", "_n", "argument", "capital", "duration", "either", "flag", "listed", "metres", "number", "option", "percent",
    "shows", "signed", "sum_text",
]  # fmt: skip
