"""The whole course of a disease."""

from meneuse.rules.dice import Dice
from meneuse.rules.duration import DAY
from meneuse.rules.pathfinder.ailment import Described, DiseaseTable
from meneuse.rules.pathfinder.course import course
from meneuse.rules.pathfinder.illness import Course
from meneuse.rules.pathfinder.riders import exposure
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables

__all__ = ["Course", "Described", "DiseaseTable", "disease"]


@checked
def disease(
    dice: Dice,
    what: str | Described,
    fortitude: Signed,
    *,
    days: Rounds | None = None,
    con: Positive | None = None,
    tables: Tables = BUILTIN,
) -> Course:
    """By its name in either language, or as it is described. `days` count from the first save, onset included."""
    case = exposure("disease", Described(what) if isinstance(what, str) else what, tables)
    return course(dice, case, fortitude, con, days and days * DAY, tables)
