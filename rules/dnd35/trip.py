"""Tripping an opponent, who may trip back."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.contest import ContestTable, Party, Side, Size, wins
from meneuse.rules.dnd35.d20 import aiming, hits
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Aftermath, Boost, become
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Signed, Tables

Outcome = Literal["missed", "tripped", "held", "countered", "impossible"]


class Trip(Struct, frozen=True):
    """`may_counter` is true if the defender has a counter that is still to be rolled."""

    outcome: Outcome
    bonus: int
    vs: Side
    provokes: bool = False
    prone: Party | None = None
    may_counter: bool = False

    @property
    def value(self) -> Outcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath(become("prone", self.prone == "attacker"), become("prone", self.prone == "defender"))


@checked
def trip(
    dice: Dice,
    bonus: Signed,
    vs: Signed,
    *,
    size: Size = "medium",
    vs_size: Size = "medium",
    improved: bool = False,
    stable: bool = False,
    trip_weapon: bool = False,
    touch: Signed | None = None,
    touch_ac: Signed | None = None,
    counter: bool = False,
    dex_modifier: Signed | None = None,
    vs_str_modifier: Signed | None = None,
    boosts: Sequence[Boost] = (),
    sides: Matchup | None = None,
    tables: Tables = BUILTIN,
) -> Trip:
    """Strength against Strength or Dexterity. Without `touch`, the touch attack has already hit.

    `dex_modifier` and `vs_str_modifier` serve in the counter alone.
    """
    if (touch is None) != (touch_ac is None):
        raise RuleError("half-a-touch")
    contest = tables[ContestTable]
    attacker = contest.side("attacker", bonus, size, improved=improved)
    defender = contest.side("defender", vs, vs_size, stable=stable)
    ours, theirs, provokes = attacker.total, Side(defender.total), not (improved or trip_weapon)
    if not contest.can_topple(size, vs_size):
        return Trip("impossible", ours, theirs)
    if touch is not None and touch_ac is not None:
        aim = Added.of("bonus", ("base", touch), *aiming(sides, boosts, tables))
        aim.tell(dice)
        if not hits(dice, aim.total, touch_ac, "touch", tables):
            return Trip("missed", ours, theirs, provokes)
    if wins(dice, attacker, defender):
        return Trip("tripped", ours, theirs, provokes, "defender")
    allowed = contest.can_topple(vs_size, size)
    if (
        counter
        and allowed
        and not wins(dice, *contest.reversal(bonus, vs, size, vs_size, dex_modifier, vs_str_modifier))
    ):
        return Trip("countered", ours, theirs, provokes, "attacker")
    return Trip("held", ours, theirs, provokes, may_counter=allowed and not counter)
