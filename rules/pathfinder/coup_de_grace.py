"""Finishing off a helpless creature."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.attacks.attack import line_weapon, sure_hit, told_wounds
from meneuse.rules.d20.attacks.blow import Multiplier
from meneuse.rules.d20.attacks.tactics import Tactics
from meneuse.rules.d20.conditions.dying import check_alive
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.d20.rolls import save_roll
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Aftermath, become
from meneuse.rules.pathfinder.attack import AttackTable
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Tables

Outcome = Literal["dead", "alive"]


class CoupDeGrace(Struct, frozen=True):
    """`hp` is what the victim has left. `saved` is None if it made no save."""

    outcome: Outcome
    damage: int
    nonlethal: bool
    hp: int
    dc: int
    saved: bool | None
    nonlethal_part: int = 0
    past_regeneration: int = 0

    @property
    def value(self) -> str:
        return self.outcome

    def aftermath(self) -> Aftermath:
        wounds = told_wounds(self.damage, self.nonlethal, self.nonlethal_part, self.past_regeneration)
        return Aftermath(target=wounds + become("dead", self.saved is False))


@checked
def coup_de_grace(
    dice: Dice,
    damage: Expression | str,
    hp: Signed,
    con: Positive,
    fortitude: Signed,
    *,
    multiplier: Multiplier | None = None,
    sneak: Expression | str | None = None,
    types: Collection[str] = (),
    sides: Matchup | None = None,
    temp_hp: Count = 0,
    regenerates: bool = False,
    tables: Tables = BUILTIN,
) -> CoupDeGrace:
    """A sure critical hit, then a save against death. `hp`, `con`, `fortitude` and `temp_hp` are the victim's.

    With both `sides`, their conditions and the victim's defences count as in any attack, and `types` say what the
    weapon is. A lifeless victim makes no save, and is destroyed at 0. Nor does one that still `regenerates`, and lives.
    """
    sides = sides or Matchup(tables)
    lifeless = sides.target.stat_block.nature.lifeless
    if not regenerates:
        check_alive(hp, 0 if lifeless else con)
    weapon = line_weapon(sides, damage, tuple(types), multiplier=multiplier)
    lethal, nonlethal, lasting = sure_hit(
        dice, sides, Tactics(edition=tables[AttackTable].edition, weapon=weapon, sneak=sneak), critical=True
    )
    dealt, left = lethal + nonlethal, hp - max(0, lethal - temp_hp)
    dc = Added.of("dc", ("base", tables[ConditionTable].figures.coup_de_grace_dc), ("damage", dealt))
    if lifeless:
        return CoupDeGrace("alive" if left > 0 else "dead", lethal, False, left, dc.total, None)
    saved = None
    if left > -con and not regenerates:
        dice.note(dc)
        saved = save_roll(dice, fortitude, dc.total, "fortitude")
    outcome: Outcome = "alive" if saved or regenerates else "dead"
    part = nonlethal if lethal else 0
    return CoupDeGrace(outcome, dealt, nonlethal > 0 and not lethal, left, dc.total, saved, part, lasting)
