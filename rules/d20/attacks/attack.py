"""An attack roll, under the conditions of both sides."""

from msgspec import Struct

from meneuse.rules.d20.attacks.damage import critical_of, harm, weapon_damage
from meneuse.rules.d20.attacks.edition import NO_THREAT, Edition, Outcome
from meneuse.rules.d20.conditions.condition import effort_cost
from meneuse.rules.d20.defences.incorporeal import Source, check_source, incorporeal, is_ignored
from meneuse.rules.d20.fighters.matchup import Matchup, weapon_flaws
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.effects import Aftermath, hurt

__all__ = ["Attack"]


class Attack(Struct, frozen=True):
    """`bonus` and `ac` are the final ones. `damage` is None if no dice were given for it.

    `hp_lost` is what the effort costs a disabled attacker. `nonlethal` is true if all the damage is, and
    `nonlethal_part` is how much of it is when only its extra dice are lethal.
    """

    outcome: Outcome
    bonus: int
    ac: int
    miss_chance: int
    multiplier: int
    damage: int | None
    nonlethal: bool
    hp_lost: int
    nonlethal_part: int = 0

    @property
    def value(self) -> Outcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.hp_lost), harm(self.damage, self.nonlethal_part, self.nonlethal))


class Weapon(Struct, frozen=True):
    """As a line gives it."""

    ranged: bool
    damage: Expression | str | None
    sneak: Expression | str | None
    threat: int | None
    multiplier: int | None
    broken: bool
    source: Source


def settle(dice: Dice, edition: Edition, sides: Matchup, bonus: tuple[Term, ...], ac: int, weapon: Weapon) -> Attack:
    """In either game."""
    check_source(weapon.source)
    printed, flaws = critical_of(weapon.damage), weapon_flaws(weapon.broken, sides.tables)
    threat = edition.threat if weapon.broken else weapon.threat or printed.threat or edition.threat
    multiplier = edition.multiplier if weapon.broken else weapon.multiplier or printed.multiplier or edition.multiplier

    hindrances = sides.attack_terms("attack_ranged" if weapon.ranged else "attack_melee")
    to_hit = Added("attack-bonus", (*bonus, *hindrances, *flaws))
    defence = Added("ac", (Term("base", ac), *sides.guard_terms("ac", weapon.ranged)))
    for added in (to_hit, defence):
        added.tell(dice)
    threat = threat if sides.takes_criticals(weapon.source) else NO_THREAT
    outcome = edition.roll_to_hit(dice, to_hit.total, defence.total, threat, sides.miss_chance)

    dealt, nonlethal = None if weapon.damage is None else 0, 0
    deals = weapon.damage is not None and outcome != "miss"
    ignored = deals and sides.source_matters and is_ignored(dice, weapon.source, sides.tables)
    if weapon.damage is not None and deals and not ignored:
        dealt, nonlethal = weapon_damage(
            dice,
            weapon.damage,
            multiplier if outcome == "critical" else 1,
            sides.damage_terms(weapon.ranged, flaws),
            weapon.sneak if sides.takes_sneak(weapon.source) else None,
            edition.least_damage,
            edition.least_is_nonlethal,
        )
        if sides.bodiless:
            felt = incorporeal(dealt, weapon.source if sides.source_matters else "force", tables=sides.tables)
            dice.note(felt)
            dealt, nonlethal = felt.damage, nonlethal * felt.percent // 100
    wholly, effort = 0 < nonlethal == dealt, effort_cost(sides.attacker, sides.tables)
    part = 0 if wholly else nonlethal
    return Attack(outcome, to_hit.total, defence.total, sides.miss_chance, multiplier, dealt, wholly, effort, part)
