"""Names, amounts and times, as the scene's commands read them."""

import re
from collections.abc import Sequence
from itertools import takewhile

from msgspec import Struct

from meneuse.cli.declare import DICE, DURATION, N_, PERCENT, Choice, Kind, Refusal, Text, Whole, _
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.duration import Duration
from meneuse.tables import Tables


class Names(Text):
    """Names of several words, up to the number that follows them."""

    def span(self, words: Sequence[str], tables: Tables) -> int:
        count = 1 + len(list(takewhile(lambda word: not re.match(r"[-+−(]|[dD]?[0-9]", word), words[1:])))
        return max(1, min(count, len(words) - 1))


class NamesBefore(Text):
    """Names of several words, up to the first word of another kind's names."""

    def __init__(self, following: Choice) -> None:
        super().__init__()
        self._following = following

    def span(self, words: Sequence[str], tables: Tables) -> int:
        vocabulary = self._following.vocabulary(tables)
        bare = [re.split("[:,;]", word)[0] for word in words[:30]]
        ends = [place for place in range(1, len(bare)) if not words[place - 1].endswith(",")]
        return next((place for place in ends if vocabulary.match(bare[place:])), ends[0] if ends else len(bare))


class Rollable(Kind):
    """A whole number, or dice."""

    metavar = N_("N|DICE")

    def __init__(self, number: Whole) -> None:
        self._number = number

    def read(self, text: str, tables: Tables) -> object:
        return (DICE if re.search("[dD][0-9%fF]", text) else self._number).read(text, tables)

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return self._number.span(words, tables)


class RolledTime(Struct, frozen=True):
    """So many of a `unit`."""

    count: Expression
    unit: Duration


class _RollableTime(Kind):
    metavar = DURATION.metavar

    def read(self, text: str, tables: Tables) -> Duration | RolledTime:
        """`1d4h` is 1d4 hours; a day and four hours is `28h`, or `1j4h`."""
        found = re.fullmatch(r"(.*[dD][0-9][^a-zA-Z]*(?:[dDx][^a-zA-Z]+)*?)\s*([a-zA-Z]+)", text.strip())
        if found is None:
            return DURATION.read(text, tables)
        return RolledTime(DICE.read(found[1], tables), DURATION.read(f"1{found[2]}", tables))

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return DURATION.span(["1" if words[0][-1:].isdigit() else words[0], *words[1:2]], tables)


class Skills(Kind):
    several = True

    def read_words(self, words: Sequence[str], tables: Tables) -> dict[str, int]:
        skills = {}
        for entry in (entry for word in words for entry in re.split(r"[,;]\s*(?=[^\W\d])", word)):
            name, _sign, value = entry.replace(":", "=").rpartition("=")
            if not name.strip() or not name.isprintable():
                raise Refusal("bad-value", _("“{text}” needs a name and a value, like jump=50.", text=entry))
            skills[name.strip()] = PERCENT.read(value, tables)
        return skills

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return next((place for place, word in enumerate(words[:6], 1) if re.search(r"[=:][^,;]*[,;]?$", word)), 1)


def rolled(dice: Dice, amount: int | Expression, purpose: str, least: int | None = None) -> int:
    """`least` holds for dice alone: a number that was typed is meant."""
    if isinstance(amount, int):
        return amount
    total = dice.total(amount, purpose)
    return total if least is None else max(least, total)


def rolled_time(dice: Dice, time: Duration | RolledTime) -> Duration:
    if isinstance(time, Duration):
        return time
    count = rolled(dice, time.count, "duration", least=1)
    return Duration(count * time.unit.rounds, count * time.unit.seconds)


ROLLABLE_TIME = _RollableTime()
