"""The parameters that several of the scene's commands take, and how their names, amounts and times are read."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.cli.declare import (
    DICE,
    DURATION,
    N_,
    NUMBER,
    PERCENT,
    TEXT,
    Call,
    Choice,
    Kind,
    Refusal,
    Text,
    Whole,
    _,
    argument,
    at_most_one,
    flag,
    option,
)
from meneuse.cli.declare.parameters import OwnParameter
from meneuse.cli.reading.dice import Notation
from meneuse.cli.reading.kinds import Offer
from meneuse.cli.reading.numbers import WITH_DICE
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.duration import Duration
from meneuse.rules.fight.combatant import range_for
from meneuse.tables import Tables


class Names(Text):
    """Names of several words, up to the number that follows them."""

    def __init__(self) -> None:
        super().__init__(live="cast")

    def span(self, words: Sequence[str], tables: Tables) -> int:
        count = 1 + len(list(takewhile(lambda word: not re.match(r"[-+−(]|[dD]?[0-9]", word), words[1:])))
        return max(1, min(count, len(words) - 1))


class NamesBefore(Text):
    """Names of several words, up to the first word of another kind's names."""

    def __init__(self, following: Choice) -> None:
        super().__init__(live="cast")
        self._following = following

    def span(self, words: Sequence[str], tables: Tables) -> int:
        vocabulary = self._following.vocabulary(tables)
        bare = [re.split("[:,;]", word)[0] for word in words[:30]]
        ends = [place for place in range(1, len(bare)) if not words[place - 1].endswith(",")]
        return next((place for place in ends if vocabulary.match(bare[place:])), ends[0] if ends else len(bare))


class Rollable(Kind):
    """A whole number, or dice. `13 (2d8+4)` is the number."""

    metavar = N_("N|DICE")

    def __init__(self, number: Whole, dice: Notation = DICE) -> None:
        self._number, self._dice, self.dash = number, dice, number.dash

    def _kind(self, text: str) -> Kind:
        is_dice = re.search("[dD][0-9%fF]", text) and not re.fullmatch(WITH_DICE, " ".join(text[:1000].split()))
        return self._dice if is_dice else self._number

    def read(self, text: str, tables: Tables) -> object:
        return self._kind(text).read(text, tables)

    def remarks(self, text: str) -> Iterable[str]:
        return self._kind(text).remarks(text)

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return max(self._number.span(words, tables), self._dice.span(words, tables))


class HitPoints(Rollable):
    def read(self, text: str, tables: Tables) -> object:
        if (shown := re.fullmatch(r" *([0-9]{1,7}) */ *([0-9]{1,7}) *", text)) and int(shown[1]) <= int(shown[2]):
            raise Refusal(
                "bad-value", _("for {text}, write --hp {hp} --max-hp {most}.", text=text, hp=shown[1], most=shown[2])
            )
        return super().read(text, tables)


class RolledTime(Struct, frozen=True):
    """So many of a `unit`."""

    count: Expression
    unit: Duration


Lasts = Duration | RolledTime | Literal["end"]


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


class _Lasting(_RollableTime):
    def read(self, text: str, tables: Tables) -> Any:
        if text.strip().lower() in ("end", "fin"):
            return "end"
        time = super().read(text, tables)
        if time == Duration():
            raise Refusal("bad-value", _("it must be longer than 0."))
        return time

    def offers(self, tables: Tables) -> Sequence[Offer]:
        summary = _("To the end of that fighter's next turn.")
        return Offer("end", summary), Offer("fin", summary)


class AnyName(Choice):
    """One that is not known is taken as it is typed, since the scene may know it."""

    def read(self, text: str, tables: Tables) -> str:
        return self.vocabulary(tables).get(text) or text

    def span(self, words: Sequence[str], tables: Tables) -> int:
        return self.vocabulary(tables).match(words) or 1


class Skills(Kind):
    several = True

    def read_words(self, words: Sequence[str], tables: Tables) -> dict[str, int]:
        skills = {}
        for entry in (entry for word in words for entry in re.split(r"[,;]\s*(?=[^\W\d])", word)):
            name, _sign, value = entry.replace(":", "=").rpartition("=")
            if not name.strip() or not name.isprintable():
                raise Refusal("bad-value", _("“{text}” needs a name and a value, like jump=50.", text=entry))
            skills[name.strip()] = (NUMBER if re.search("/ *[-+−–]", value) else PERCENT).read(value, tables)
        return skills

    def remarks(self, text: str) -> Iterable[str]:
        return [note for found in re.findall(r"[-+−–0-9]+(?:/[-+−–][0-9]+)+", text) for note in NUMBER.remarks(found)]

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


def rolled_end(dice: Dice, lasts: Lasts | None) -> Duration | Literal["end"] | None:
    return rolled_time(dice, lasts) if isinstance(lasts, RolledTime) else lasts


ROLLABLE_TIME = _RollableTime()
LASTING = _Lasting()

WHO = N_("Names with commas, a band, a side, or all. A beginning is enough: gob1,2.")
# In the order in which their dice are rolled.
_NUMBERS = ("max_hp", "hp", "init", "strength", "con", "siz", "dex", "pow", "ac", "armor", "hd")
# The field of a combatant that each flag sets, and to what.
_MARKS = {"player": ("player", True), "npc": ("player", False), "hidden": ("hidden", True), "shown": ("hidden", False)}

Numbers = Mapping[str, int | Expression | None]


def _numbers(call: Call) -> dict[str, object]:
    return {name: call.given[name] for name in _NUMBERS if call.has(name)}


def rolled_numbers(dice: Dice, numbers: Numbers | None, whose: str) -> dict[str, Any]:
    least = {"hp": 1, "max_hp": 1}
    found: dict[str, int | None] = {}
    for name, amount in (numbers or {}).items():
        dice.announce(about=whose)
        found[name] = None if amount is None else rolled(dice, amount, name, least.get(name))
    return found


def _marks(call: Call) -> dict[str, bool]:
    return {field: value for name, (field, value) in _MARKS.items() if call.has(name)}


def _mark(flags: str, help: str) -> OwnParameter:
    return flag(flags, help, to="marks", through=_marks)


def _number(flags: str, help: str, rollable: type[Rollable] | None = None) -> OwnParameter:
    """One of a combatant's numbers, within the range that the file allows."""
    own = option(flags, help, to="numbers", through=_numbers)
    kind = Whole(*range_for(own.name), dash="left-out" if rollable is HitPoints else "none")
    return replace(own, kind=rollable(kind) if rollable else kind)


ALL_NAMES = argument(N_("NAME"), WHO, Text(several=True, live="cast"))
FIRST_NAMES = argument(N_("NAME"), WHO, Names())
LASTS = option(
    "--lasts --duree",
    N_("How long: 3r, 10min, 1d4r, or end, of that fighter's next turn. By default, until cleared."),
    LASTING,
)
STATS = (
    option("--sheet --fiche", N_("The sheet to take the numbers from."), Text(live="sheets"), N_("NAME")),
    option("--side --camp", N_("A side, whose name then stands for its members."), TEXT, N_("NAME")),
    _mark("--player --joueur", N_("A player's character, who rolls their own dice and so owes their saves.")),
    _mark("--npc --pnj", N_("Not a player's character, whatever its sheet says.")),
    _mark("--hidden --cache", N_("Leave it out of what the players see.")),
    _mark("--shown --visible", N_("Let the players see it.")),
    option("--attack --attaque", N_("In a d20 game, its attacks: 'club +7 (2d8+7)'."), TEXT),
    option("--cr --fp", N_("In a d20 game, its challenge rating: 3, 1/2."), TEXT, N_("N")),
    _number("--hp --pv", N_("Hit points, and their maximum unless that is known."), HitPoints),
    _number("--max-hp --pv-max", N_("The most hit points."), HitPoints),
    _number("--init", N_("Initiative; the highest acts first."), Rollable),
    _number("--str", N_("Strength.")),
    _number("--con", N_("Constitution.")),
    _number("--siz", N_("Size.")),
    _number("--dex", N_("Dexterity.")),
    _number("--pow", N_("Power.")),
    _number("--ac --ca", N_("The usual AC.")),
    _number("--armor --armure", N_("Armour points.")),
    _number("--hd --dv", N_("Hit dice, which negative levels must not reach.")),
    option(
        "--skill --competence",
        N_("A skill or bonus, like jump=50. It may be repeated."),
        Skills(),
        N_("NAME=N"),
        name="skills",
    ),
    option("--notes", N_("Anything worth remembering."), TEXT),
)
STATS_CHECKS = (at_most_one("player", "npc"), at_most_one("hidden", "shown"))
