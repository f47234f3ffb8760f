"""The state in which wounds leave a creature."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.limits import MAX_NUMBER, MAX_RESULT

__all__ = ["Health", "State", "status"]

State = Literal["ok", "staggered", "unconscious", "disabled", "dying", "stable", "dead"]
Cause = Literal["hit-points", "nonlethal", "constitution", "negative-levels"]


class Health(Struct, frozen=True):
    """Every `status` but `ok` is the id of a condition. `dead_at` is the total of hit points that kills."""

    status: State
    cause: Cause | None
    hp: int
    dead_at: int

    @property
    def value(self) -> State:
        return self.status


def status(
    hp: int,
    con: int,
    *,
    stable: bool = False,
    awake: bool = False,
    nonlethal: int = 0,
    negative_levels: int = 0,
    hd: int | None = None,
) -> Health:
    """`hp` is the current total, less what negative levels took.

    `stable` and `awake` (stable, and conscious again) only matter below 0.
    """
    check_range("hp", hp, -MAX_RESULT, MAX_NUMBER)
    check_range("con", con, 0)
    check_range("nonlethal", nonlethal, 0)
    check_range("negative_levels", negative_levels, 0)
    check_range("hd", hd, 1)
    if negative_levels and hd is None:
        raise RuleError("no-hit-dice")

    def found(state: State, cause: Cause | None) -> Health:
        return Health(state, cause, hp, -con)

    if con == 0:
        return found("dead", "constitution")
    if hp <= -con:
        return found("dead", "hit-points")
    if hd is not None and negative_levels >= hd:
        return found("dead", "negative-levels")
    if hp < 0 and not awake:
        return found("stable" if stable else "dying", "hit-points")
    if nonlethal > max(hp, 0):
        return found("unconscious", "nonlethal")
    if hp <= 0:
        return found("disabled", "hit-points")
    return found("staggered", "nonlethal") if nonlethal == hp else found("ok", None)
