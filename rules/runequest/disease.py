"""Exposure to a disease, and how fast it wastes its victim."""

from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Aftermath, Infected
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.check import pass_roll
from meneuse.rules.runequest.ranks import TimeTable
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables

Degree = Literal["none", "mild", "acute", "serious", "terminal"]
DEGREES: tuple[Degree, ...] = get_args(Degree)
Characteristic = Literal["str", "con", "siz", "dex", "pow", "int", "cha"]
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)


class DiseaseTable(Table, frozen=True):
    ID = "runequest/disease"

    multiplier: Positive
    minutes_per_point: dict[Literal["mild", "acute", "serious", "terminal"], Positive]
    fatal: tuple[Characteristic, ...] = ("str", "con")


class Disease(Struct, frozen=True):
    """`interval_seconds` is the time between two points lost, or None for someone who stays well.

    `end` is what losing all of the characteristic that it `attacks` comes to, which takes `end_seconds`.
    """

    degree: Degree
    chance: int
    failures: int
    interval_seconds: int | None
    points_lost: int | None
    attacks: Characteristic | None = None
    end: Literal["dead", "helpless"] | None = None
    end_seconds: int | None = None

    @property
    def value(self) -> Degree:
        return self.degree

    def aftermath(self, after: Duration | None = None, tables: Tables = BUILTIN) -> Aftermath:
        """It may have been caught `after` ago."""
        if self.degree == "none" or self.interval_seconds is None:
            return Aftermath()
        elapsed = after.in_seconds(tables[TimeTable].round_seconds) if after else 0
        return Aftermath((Infected(self.degree, self.interval_seconds, elapsed, self.attacks),))


@checked
def disease(
    dice: Dice,
    con: Positive,
    *,
    modifier: int = 0,
    after: Duration | None = None,
    attacks: Characteristic | None = None,
    score: Count | None = None,
    tables: Tables = BUILTIN,
) -> Disease:
    """Roll until a success or the last degree. With `after`, count the points lost by then.

    They stop at the `score` of the characteristic that it `attacks`, if that is known.
    """
    table = tables[DiseaseTable]
    chance = Added.of("chance", ("con-roll", con * table.multiplier), ("modifiers", modifier))
    if modifier:
        dice.note(chance)
    failures = 0
    while failures < len(DEGREES) - 1 and not pass_roll(dice, chance.total, "con", tables):
        failures += 1
    degree = DEGREES[failures]
    interval = None if degree == "none" else table.minutes_per_point[degree] * MINUTE
    lost = None
    if after is not None:
        lost = after.in_seconds(tables[TimeTable].round_seconds) // interval if interval else 0
    if attacks is None or interval is None:
        return Disease(degree, chance.total, failures, interval, lost)
    score = con if score is None and attacks == "con" else score
    lost = lost if lost is None or score is None else min(lost, score)
    end: Literal["dead", "helpless"] = "dead" if attacks in table.fatal else "helpless"
    return Disease(degree, chance.total, failures, interval, lost, attacks, end, score and score * interval)
