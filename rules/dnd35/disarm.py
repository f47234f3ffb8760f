"""Disarming an opponent, who may try the same in return."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.contest import ContestTable, Party, Side, Size, Weapon, wins
from meneuse.rules.dnd35.d20 import aiming
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Boost
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Signed, Table, Tables

Outcome = Literal["disarmed", "held", "countered"]


class DisarmTable(Table, frozen=True):
    ID = "dnd35/disarm"

    weapons: dict[Weapon, Signed]


class Disarm(Struct, frozen=True):
    """`weapon` is where the weapon of the one `disarmed` ends up: at their feet, or in the other's hand.

    `may_counter` is true if the defender has a counter that is still to be rolled.
    """

    outcome: Outcome
    bonus: int
    vs: Side
    provokes: bool
    disarmed: Party | None = None
    weapon: Literal["dropped", "taken"] | None = None
    may_counter: bool = False

    @property
    def value(self) -> Outcome:
        return self.outcome


@checked
def disarm(
    dice: Dice,
    bonus: Signed,
    vs: Signed,
    *,
    size: Size = "medium",
    vs_size: Size = "medium",
    improved: bool = False,
    weapon: Weapon = "one-handed",
    vs_weapon: Weapon = "one-handed",
    counter: bool = False,
    boosts: Sequence[Boost] = (),
    vs_boosts: Sequence[Boost] = (),
    sides: Matchup | None = None,
    tables: Tables = BUILTIN,
) -> Disarm:
    """Oppose two attack bonuses. There is no counter against the Improved feat, nor against empty hands."""
    if vs_weapon == "unarmed":
        raise RuleError("unarmed-defender")
    weapons, contest = tables[DisarmTable].weapons, tables[ContestTable]
    attacker = contest.side(
        "attacker", bonus, size, (weapon, weapons[weapon]), *aiming(sides, boosts, tables), improved=improved
    )
    defender = contest.side(
        "defender", vs, vs_size, (vs_weapon, weapons[vs_weapon]), *aiming(sides and sides.reversed(), vs_boosts, tables)
    )
    ours, theirs, provokes = attacker.total, Side(defender.total), not improved
    if wins(dice, attacker, defender):
        return Disarm("disarmed", ours, theirs, provokes, "defender", "taken" if weapon == "unarmed" else "dropped")
    allowed = not improved and weapon != "unarmed"
    if counter and allowed:
        again = replace(attacker, purpose="attacker-again"), replace(defender, purpose="defender-again")
        if not wins(dice, *again):
            return Disarm("countered", ours, theirs, provokes, "attacker", "dropped")
    return Disarm("held", ours, theirs, provokes, may_counter=allowed and not counter)
