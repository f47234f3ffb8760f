"""A disabled creature that rests with nobody to tend it."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.conditions.dying import check_alive, sunk, weaken
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath
from meneuse.rules.pathfinder.dying import constitution_roll
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Tables


class Rest(Struct, frozen=True):
    outcome: Literal["recovering", "worse", "dead"]
    hp: int

    @property
    def value(self) -> str:
        return self.outcome

    def aftermath(self, since: int | None = None) -> Aftermath:
        return sunk(self.hp, since, "awake" if self.hp < 0 else None)


@checked
def disabled(dice: Dice, hp: Signed, con: Positive, *, con_loss: Count = 0, tables: Tables = BUILTIN) -> Rest:
    """One rest. Only negative hit points call for the check."""
    check_alive(hp, con)
    if hp > 0:
        raise RuleError("not-disabled")
    if hp == 0 or constitution_roll(dice, hp, con - con_loss, tables):
        return Rest("recovering", hp)
    hp = weaken(dice, hp, tables)
    return Rest("dead" if hp <= -con else "worse", hp)
