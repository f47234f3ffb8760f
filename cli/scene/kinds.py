"""The arguments of the scene's commands."""

import re
from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Annotated, Any

from msgspec import Struct

from meneuse.cli.kit import (
    BONUS,
    COUNT,
    DICE,
    DURATION,
    N_,
    PERCENT_BONUS,
    SCORE,
    TEXT,
    Call,
    Choice,
    Kind,
    Refusal,
    Text,
    Whole,
    _,
    argument,
    flag,
    option,
)
from meneuse.cli.views.runequest import LOCATIONS
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.duration import Duration
from meneuse.rules.runequest.location import Location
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


class _Rollable(Kind):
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


class _Skills(Kind):
    several = True

    def read_words(self, words: Sequence[str], tables: Tables) -> dict[str, int]:
        skills = {}
        for entry in (entry for word in words for entry in re.split(r"[,;]\s*(?=[^\W\d])", word)):
            name, _sign, value = entry.replace(":", "=").rpartition("=")
            if not name.strip() or not name.isprintable():
                raise Refusal("bad-value", _("“{text}” needs a name and a value, like jump=50.", text=entry))
            skills[name.strip()] = PERCENT_BONUS.read(value, tables)
        return skills

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return next((place for place, word in enumerate(words[:6], 1) if re.search(r"[=:][^,;]*[,;]?$", word)), 1)


def rolled(dice: Dice, amount: Any, purpose: str, least: int | None = None) -> int:
    """`least` holds for dice alone: a number that was typed is meant."""
    if isinstance(amount, int):
        return amount
    total = dice.total(amount, purpose)
    return total if least is None else max(least, total)


def rolled_time(dice: Dice, time: Any) -> Duration:
    if isinstance(time, Duration):
        return time
    count = rolled(dice, time.count, "duration", least=1)
    return Duration(count * time.unit.rounds, count * time.unit.seconds)


def given_numbers(dice: Dice, call: Call) -> dict[str, int]:
    """Those of `scene add` or `scene set` that the line gave, with their dice rolled."""
    least = {"hp": 1, "max_hp": 1}
    return {name: rolled(dice, call.params[name], name, least.get(name)) for name in _NUMBERS if name in call.given}


ROLLABLE_TIME = _RollableTime()
_NUMBERS = ("max_hp", "hp", "init", "strength", "con", "siz", "dex", "pow", "ac", "armor", "hd")
WHO = N_("One name, several with commas, or a kind: gobelin.")

# Typer takes no unions, so a value that may be dice is typed by its plain form.
AllNames = Annotated[str, argument(N_("NAME"), Text(several=True), WHO)]
FirstNames = Annotated[str, argument(N_("NAME"), Names(), WHO)]
Amount = Annotated[int, argument(N_("N|DICE"), _Rollable(COUNT), N_("How many points. Dice are rolled once for all."))]
Where = Annotated[
    Location | None, option("--location --localisation", Choice(LOCATIONS), N_("A hit location, in RuneQuest."))
]
Nonlethal = Annotated[bool, flag("--nonlethal --non-letal", N_("Nonlethal damage only."))]

HitPoints = Annotated[
    int | None, option("--hp --pv", _Rollable(BONUS), N_("Hit points, and their maximum unless that is known."))
]
Maximum = Annotated[int | None, option("--max-hp --pv-max", _Rollable(SCORE), N_("The most hit points."))]
Initiative = Annotated[int | None, option("--init", _Rollable(BONUS), N_("Initiative; the highest acts first."))]
Strength = Annotated[int | None, option("--str", COUNT, N_("Strength."))]
Constitution = Annotated[int | None, option("--con", COUNT, N_("Constitution."))]
Size = Annotated[int | None, option("--siz", COUNT, N_("Size."))]
Dexterity = Annotated[int | None, option("--dex", COUNT, N_("Dexterity."))]
Power = Annotated[int | None, option("--pow", COUNT, N_("Power."))]
ArmorClass = Annotated[int | None, option("--ac --ca", BONUS, N_("The usual AC."))]
Armor = Annotated[int | None, option("--armor --armure", COUNT, N_("Armour points."))]
HitDice = Annotated[int | None, option("--hd --dv", SCORE, N_("Hit dice, which negative levels must not reach."))]
Skills = Annotated[
    Mapping[str, int] | None,
    option("--skill --competence", _Skills(), N_("A skill or bonus, like jump=50. It may be repeated."), N_("NAME=N")),
]
Notes = Annotated[str | None, option("--notes", TEXT, N_("Anything worth remembering."))]
