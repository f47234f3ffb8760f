"""A disabled creature that rests with nobody to tend it."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.pathfinder._wounded import check_alive, constitution_roll, weaken
from meneuse.tables import BUILTIN, Tables

__all__ = ["Rest", "disabled"]


class Rest(Struct, frozen=True):
    outcome: Literal["recovering", "worse", "dead"]
    hp: int

    @property
    def value(self) -> str:
        return self.outcome


def disabled(dice: Dice, hp: int, con: int, *, tables: Tables = BUILTIN) -> Rest:
    """One rest. Only negative hit points call for the check."""
    check_alive(hp, con)
    if hp > 0:
        raise RuleError("not-disabled")
    if hp == 0 or constitution_roll(dice, hp, con, tables):
        return Rest("recovering", hp)
    hp = weaken(dice, hp, tables)
    return Rest("dead" if hp <= -con else "worse", hp)
