"""What the dying, the stable and the disabled share: a Constitution check that their wounds make harder."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.conditions.condition import ConditionTable, ability_modifier
from meneuse.rules.d20.rolls import check_roll
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, Recover, Recovery, SetHitPoints, hurt
from meneuse.tables import Tables

__all__ = ["Dying", "Stable"]


class Weakened(Struct, frozen=True):
    """Follows a failed check in the record, with the hit points that are left."""

    hp: int


def check_alive(hp: int, con: int) -> None:
    if hp <= -con:
        raise RuleError("already-dead", con=con)


def check_down(hp: int, con: int) -> None:
    check_alive(hp, con)
    if hp >= 0:
        raise RuleError("not-below-zero")


def constitution_roll(dice: Dice, hp: int, con: int, tables: Tables, *, twenty_succeeds: bool = False) -> bool:
    dc = tables[ConditionTable].figures.constitution_dc
    return check_roll(dice, (ability_modifier(con), hp), dc, "constitution", twenty_succeeds=twenty_succeeds)


def weaken(dice: Dice, hp: int, tables: Tables) -> int:
    hp -= tables[ConditionTable].figures.hit_points_lost
    dice.note(Weakened(hp))
    return hp


def sunk(hp: int, since: int | None, recovery: Recovery | None) -> Aftermath:
    """Given the hit points that it sank from, it loses the difference, so that damage dealt meanwhile counts too."""
    sinking = (SetHitPoints(hp),) if since is None else hurt(since - hp)
    return Aftermath((*sinking, Recover(recovery)))


DyingOutcome = Literal["stable", "dying", "dead"]


class Dying(Struct, frozen=True):
    outcome: DyingOutcome
    hp: int
    rounds: int

    @property
    def value(self) -> DyingOutcome:
        return self.outcome

    def aftermath(self, since: int | None = None) -> Aftermath:
        return sunk(self.hp, since, "stable" if self.outcome == "stable" else None)


StableOutcome = Literal["disabled", "stable", "dead"]


class Stable(Struct, frozen=True):
    """`tended` is true once it can no longer lose hit points. Exact dice leave `hours` as None."""

    outcome: StableOutcome
    hp: int
    tended: bool
    hours: int | None

    @property
    def value(self) -> StableOutcome:
        return self.outcome

    def aftermath(self, since: int | None = None) -> Aftermath:
        return sunk(self.hp, since, "awake" if self.outcome == "disabled" else "tended" if self.tended else "stable")
