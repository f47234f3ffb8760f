"""Bluffing an opponent out of a dodge."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.contest import Side, wins
from meneuse.rules.facts import Added
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables

Outcome = Literal["fooled", "seen", "impossible"]


class FeintTable(Table, frozen=True):
    ID = "dnd35/feint"

    non_humanoid: Signed
    animal: Signed
    animal_intelligence: Count


class Feint(Struct, frozen=True):
    """`action` is what the feint costs."""

    outcome: Outcome
    bonus: int
    vs: Side
    action: Literal["standard", "move"]
    provokes: bool = False

    @property
    def value(self) -> Outcome:
        return self.outcome


@checked
def feint(
    dice: Dice,
    bonus: Signed,
    vs: Signed,
    *,
    improved: bool = False,
    vs_bab: Count = 0,
    non_humanoid: bool = False,
    intelligence: Count | None = None,
    tables: Tables = BUILTIN,
) -> Feint:
    """Bluff against Sense Motive plus base attack bonus. `intelligence` is the defender's, and 0 if it has none."""
    table = tables[FeintTable]
    if intelligence and intelligence <= table.animal_intelligence:
        penalty = ("animal", table.animal)
    else:
        penalty = ("non-humanoid", table.non_humanoid * non_humanoid)
    attacker = Added.of("attacker", ("base", bonus), penalty)
    defender = Added.of("defender", ("base", vs), ("bab", vs_bab))
    outcome: Outcome = "impossible" if intelligence == 0 else "fooled" if wins(dice, attacker, defender) else "seen"
    return Feint(outcome, attacker.total, Side(defender.total), "move" if improved else "standard")
