"""An attack roll, under the conditions of both sides."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.dice import Bands, Dice, Expression
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE
from meneuse.rules.pathfinder.damage import Multiplier, weapon_damage
from meneuse.rules.pathfinder.hindered import Conditions, effort_cost
from meneuse.rules.pathfinder.incorporeal import Source, check_source, incorporeal
from meneuse.rules.pathfinder.matchup import matchup, weapon_flaws
from meneuse.rules.pathfinder.rolls import D20, Checked, at_least, face_needed, risk_roll
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables

__all__ = ["Attack", "AttackTable", "attack"]

Outcome = Literal["miss", "hit", "critical"]
Threat = Annotated[int, Meta(ge=2, le=D20)]


class AttackTable(Table, frozen=True):
    ID = "pathfinder/attack"

    threat: Threat
    multiplier: Multiplier
    least_damage: Count


class Attack(Struct, frozen=True):
    """`bonus` and `ac` are the final ones. `damage` is None if no dice were given for it.

    `hp_lost` is what the effort costs a disabled attacker.
    """

    outcome: Outcome
    bonus: int
    ac: int
    miss_chance: int
    multiplier: int
    damage: int | None
    nonlethal: bool
    hp_lost: int

    @property
    def value(self) -> Outcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.hp_lost), hurt(self.damage, nonlethal=self.nonlethal))


@checked
def attack(
    dice: Dice,
    bonus: Signed,
    ac: Signed,
    *,
    ranged: bool = False,
    conditions: Conditions = (),
    strength: int = AVERAGE_SCORE,
    dexterity: int = AVERAGE_SCORE,
    vs_conditions: Conditions = (),
    vs_dexterity: int = AVERAGE_SCORE,
    damage: Expression | None = None,
    sneak: Expression | None = None,
    threat: Threat | None = None,
    multiplier: Multiplier | None = None,
    broken: bool = False,
    source: Source = "mundane",
    tables: Tables = BUILTIN,
) -> Attack:
    """The bonus, the AC, the scores and the damage are the usual ones, before any condition.

    A `broken` weapon loses its own `threat` and `multiplier`. `source` matters against an incorporeal target.
    A miss chance is concealment, which rules out the `sneak` dice.
    """
    check_source(source)
    table = tables[AttackTable]
    sides = matchup(conditions, strength, dexterity, vs_conditions, vs_dexterity, tables)
    attacker, target = sides.attacker, sides.target
    threat = table.threat if broken or threat is None else threat
    multiplier = table.multiplier if broken or multiplier is None else multiplier
    reach = "ranged" if ranged else "melee"
    flaws = weapon_flaws(broken, tables)

    to_hit = Added("attack-bonus", (Term("base", bonus), *attacker.sources.get(f"attack_{reach}", ()), *flaws))
    defence = Added("ac", (Term("base", ac), *target.sources.get(f"ac_{reach}", ()), *sides.surprise()))
    for added in (to_hit, defence):
        added.tell(dice)
    bonus, ac = to_hit.total, defence.total
    miss_chance = sides.miss_chance
    outcome = _roll_to_hit(dice, bonus, ac, threat, miss_chance)

    dealt, nonlethal = None if damage is None else 0, False
    if damage is not None and outcome != "miss":
        rolls = multiplier if outcome == "critical" else 1
        modifiers = sides.damage_terms(ranged, flaws)
        dealt, nonlethal = weapon_damage(
            dice, damage, rolls, modifiers, sneak if sides.allows_sneak else None, table.least_damage
        )
        if sides.bodiless:
            harm = incorporeal(dealt, source if sides.source_matters else "force", tables=tables)
            dice.note(harm)
            dealt, nonlethal = harm.damage, nonlethal and harm.damage > 0
    return Attack(outcome, bonus, ac, miss_chance, multiplier, dealt, nonlethal, effort_cost(attacker, tables))


def _roll_to_hit(dice: Dice, bonus: int, ac: int, threat: int, miss_chance: int) -> Outcome:
    needed = face_needed(ac - bonus, one_fails=True, twenty_succeeds=True)
    outcome = dice.pick(_faces(needed, threat), "attack")
    dice.note(Checked((bonus,), ac, outcome != "miss", against_ac=True))
    if outcome == "miss" or risk_roll(dice, miss_chance, "miss-chance"):
        return "miss"
    if outcome == "hit":
        return "hit"
    confirmed = dice.pick(at_least(needed), "confirmation")
    dice.note(Checked((bonus,), ac, confirmed, against_ac=True))
    return "critical" if confirmed else "hit"


@cache
def _faces(needed: int, threat: int) -> Bands[Outcome]:
    """A face that would threaten must still hit."""
    return Bands(D20, [(needed - 1, "miss"), (threat - 1, "hit"), (D20, "critical")])
