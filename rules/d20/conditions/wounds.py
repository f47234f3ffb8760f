"""The state in which wounds leave a creature, and what the rules for the dying and the stable share."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, Recover, Recovery, SetHitPoints, hurt
from meneuse.rules.limits import MAX_NUMBER, MAX_RESULT
from meneuse.rules.ranges import checked
from meneuse.tables import Count, Positive, Tables

State = Literal["ok", "staggered", "unconscious", "disabled", "dying", "stable", "dead"]
Cause = Literal["hit-points", "nonlethal", "constitution", "negative-levels"]


class WoundStatus(Struct, frozen=True):
    """Every `status` but `ok` is the id of a condition. `dead_at` is the total of hit points that kills."""

    status: State
    cause: Cause | None
    hp: int
    dead_at: int

    @property
    def value(self) -> State:
        return self.status


@checked
def status(
    hp: Annotated[int, Meta(ge=-MAX_RESULT, le=MAX_NUMBER)],
    con: Count | None,
    *,
    stable: bool = False,
    awake: bool = False,
    nonlethal: Count = 0,
    negative_levels: Count = 0,
    hd: Positive | None = None,
) -> WoundStatus:
    """`hp` is the current total, less what negative levels took.

    `stable` and `awake` (stable, and conscious again) only matter below 0. With no `con`, as for the undead and
    constructs, it is destroyed at 0 and takes no nonlethal damage.
    """
    if negative_levels and hd is None:
        raise RuleError("no-hit-dice")

    def found(state: State, cause: Cause | None) -> WoundStatus:
        return WoundStatus(state, cause, hp, -(con or 0))

    if con == 0:
        return found("dead", "constitution")
    if hp <= -(con or 0):
        return found("dead", "hit-points")
    if hd is not None and negative_levels >= hd:
        return found("dead", "negative-levels")
    if con is None:
        return found("ok", None)
    if hp < 0 and not awake:
        return found("stable" if stable else "dying", "hit-points")
    if nonlethal > max(hp, 0):
        return found("unconscious", "nonlethal")
    if hp <= 0:
        return found("disabled", "hit-points")
    return found("staggered", "nonlethal") if nonlethal == hp else found("ok", None)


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
