"""What the rules for the dying and the stable share."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, Recover, Recovery, SetHitPoints, hurt
from meneuse.tables import Tables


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
