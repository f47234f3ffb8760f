"""The whole course of a poison."""

from meneuse.rules.dice import Dice
from meneuse.rules.pathfinder.ailment import Described, PoisonTable
from meneuse.rules.pathfinder.course import course
from meneuse.rules.pathfinder.illness import Course
from meneuse.rules.pathfinder.riders import exposure
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables

__all__ = ["Course", "Described", "PoisonTable", "poison"]


@checked
def poison(
    dice: Dice,
    what: str | Described,
    fortitude: Signed,
    *,
    doses: Rounds = 1,
    con: Positive | None = None,
    tables: Tables = BUILTIN,
) -> Course:
    """By its name in either language, or as it is described. With `con`, it stops at death."""
    case = exposure("poison", Described(what) if isinstance(what, str) else what, tables, doses)
    return course(dice, case, fortitude, con, None, tables)
