"""The state in which wounds leave a creature."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.errors import RuleError
from meneuse.rules.limits import MAX_NUMBER, MAX_RESULT
from meneuse.rules.ranges import checked
from meneuse.tables import Count, Positive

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
