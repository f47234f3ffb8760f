"""An attack whose numbers are on a line. It becomes a weapon like a sheet's, and is struck as any other blow."""

import re
from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.ailments.lingering import Ail, Case
from meneuse.rules.d20.attacks.arms import Arm, all_routines, arm_in
from meneuse.rules.d20.attacks.blow import MAX_MULTIPLIER, Edition, wounds
from meneuse.rules.d20.attacks.tactics import LineWeapon, Plan, Tactics, TacticsTable, planned, weapon_types
from meneuse.rules.d20.conditions.condition import effort_cost
from meneuse.rules.d20.defences.reduction import WEAPONLESS
from meneuse.rules.d20.fighters.fighter import NOBODY, Contender
from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.d20.rolls import D20, Outcome
from meneuse.rules.d20.sheets.stat_block import NO_DEFENCES, StatBlock
from meneuse.rules.d20.sheets.strike import Extra, Strike, type_named
from meneuse.rules.dice import Dice, Expression, as_dice
from meneuse.rules.dice.annotated import Critical, Noted, bare, damage_parts, unlabelled
from meneuse.rules.dice.nodes import Number, Sum
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.fight.boosts import ending
from meneuse.rules.fight.effects import Aftermath, Effects, Spend, hurt

# An object takes no critical hit, and a feeble hit does nothing to it.
_AGAINST_OBJECTS = Edition(threat=D20, multiplier=1, least_damage=0, least_is_nonlethal=False)


class Attack(Struct, frozen=True):
    """`bonus` and `ac` are the final ones. `damage` is past the target's defences, or None if no dice were given.

    `hp_lost` is what the effort costs a disabled attacker. `nonlethal` is true if all the damage is, and
    `nonlethal_part` is how much of it is when only its extra dice are lethal. The target owes a first save against
    each of its `exposures`. `past_regeneration` is how much of the damage overcomes its regeneration. `spent` are the
    attacker's effects that end with the blow, and `worn` is what the target's lose by it.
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
    exposures: tuple[Case, ...] = ()
    past_regeneration: int = 0
    spent: tuple[Spend, ...] = ()
    worn: tuple[Spend, ...] = ()

    @property
    def value(self) -> Outcome:
        return self.outcome

    @property
    def calls_for_saves(self) -> bool:
        """Only its target's game can tell whether the damage is massive."""
        return bool(self.exposures or self.damage)

    def aftermath(self) -> Aftermath:
        effects = told_wounds(self.damage or 0, self.nonlethal, self.nonlethal_part, self.past_regeneration)
        return Aftermath(
            hurt(self.hp_lost) + self.spent, effects + self.worn + (Ail(self.exposures),) * bool(self.exposures)
        )


def told_wounds(damage: int, all_nonlethal: bool, nonlethal_part: int, past_regeneration: int) -> Effects:
    """From the fields in which a result tells its damage."""
    nonlethal = damage if all_nonlethal else nonlethal_part
    return wounds(damage - nonlethal, nonlethal, past_regeneration)


def strike_once(dice: Dice, plan: Plan, defender: Contender | None) -> Attack:
    """Only a `defender`, whose health is known, can catch what comes with the hit."""
    (blow,) = plan.blows
    dice.note(plan)
    swing = dice.part(blow)
    assert swing.bonus is not None and swing.ac is not None
    cases = tuple(_carried(plan, defender)) if defender and blow.delivers(swing) and not dice.exact else ()
    if (
        cases
        and defender
        and defender.hp is not None
        and defender.after(*wounds(swing.damage, swing.nonlethal, swing.past_regeneration)).status == "dead"
    ):
        cases = ()
    return Attack(
        outcome=swing.outcome,
        bonus=swing.bonus,
        ac=swing.ac,
        miss_chance=blow.miss_chance,
        multiplier=plan.critical(blow.strike)[1],
        damage=None if blow.strike.damage is None else swing.damage + swing.nonlethal,
        nonlethal=swing.nonlethal > 0 and not swing.damage,
        hp_lost=effort_cost(plan.sides.attacker_state, plan.tables),
        nonlethal_part=swing.nonlethal if swing.damage else 0,
        exposures=cases,
        past_regeneration=swing.past_regeneration,
        spent=ending(plan.sides.boosts, "attack", "roll"),
        worn=swing.worn,
    )


def _carried(plan: Plan, defender: Contender) -> Iterator[Case]:
    """The poisons and diseases that the line names, but for those to which the defender is immune."""
    for rider in plan.strikes[0].riders:
        from meneuse.rules.d20.ailments.exposure import rider_cases

        cases = rider_cases(rider, plan.attacker.stat_block.carrying, plan.tables)
        yield from (case for case in cases if not defender.game.immunity(defender.fighter, defender.health, case.kind))


def sure_hit(dice: Dice, sides: Matchup, tactics: Tactics, critical: bool) -> tuple[int, int, int]:
    """The `wounds` of a blow that takes no attack roll, so the target needs no AC."""
    target = replace(sides.target, ac=0, stat_block=replace(sides.target.stat_block, touch=0))
    (blow,) = planned(replace(sides, target=target), tactics).blows
    dealt = blow.damage(dice, critical)
    return dealt.total - dealt.nonlethal, dealt.nonlethal, dealt.past_regeneration


def object_damage(dice: Dice, sides: Matchup, damage: Expression | str) -> int:
    """What a hit deals to something that the target holds, before its hardness. The holder's defences do not count."""
    sides = replace(sides, target=NOBODY, vs_conditions=(), vs_boosts=())
    tactics = Tactics(edition=_AGAINST_OBJECTS, weapon=line_weapon(sides, damage), aims=False)
    return sum(sure_hit(dice, sides, tactics, critical=False)[:2])


@lru_cache(maxsize=256)  # odds and repetitions run a rule many times
def line_weapon(
    sides: Matchup,
    damage: Expression | str | None,
    types: tuple[str, ...] = (),
    bonus: int = 0,
    ranged: bool = False,
    threat: int | None = None,
    multiplier: int | None = None,
) -> LineWeapon:
    """The line gives all the dice and numbers, and its `types` say what the weapon is.

    Without those, it is taken to be the likeliest of the attacker's own weapons, whose name its strike then bears.
    """
    strike, printed, noted = Strike(name="", bonuses=(bonus,), ranged=ranged), Critical(), set[str]()
    if damage is not None:
        strike, printed, noted = _dealing(strike, as_dice(damage, damage=True), sides.target.stat_block)
    check_range("multiplier", printed.multiplier, 1, MAX_MULTIPLIER)
    strike = replace(strike, type=min(WEAPONLESS.intersection(types), default=strike.type))
    arm = Arm(None, frozenset({"weapon", *types}), 0)
    if damage is not None and not types and not strike.type:
        strike, arm = _likeliest(strike, sides) or (strike, arm)
    arm = replace(arm, types=arm.types | noted)
    return LineWeapon(strike, arm, threat or printed.threat, multiplier or printed.multiplier)


def _dealing(strike: Strike, damage: Expression, target: StatBlock) -> tuple[Strike, Critical, set[str]]:
    """The strike with this damage, its printed critical, and the types that its words give the weapon: `1d8 silver`."""
    dice, critical, extra = damage_parts(damage)
    label, *riders = map(str.strip, re.split(r"(?i)\b(?:plus|and|et)\b|,", (damage.label or "").partition("#")[0]))
    kinds = [kind for _, kind in _typed_parts(unlabelled(dice))]
    kinds[-1] = kinds[-1] or type_named(label)
    energies = {kind if kind in WEAPONLESS else None for kind in kinds}
    # A critical hit rolls these dice as one, so they can meet only one kind of defence.
    if len(energies) > 1 and target.defences != NO_DEFENCES:
        raise RuleError("mixed-damage")
    extras = _typed_parts(extra) if extra else ()
    strike = replace(
        strike,
        damage=str(bare(dice)),
        type=min(energies, key=str) if len(energies) == 1 else None,
        extras=tuple(Extra(str(part), kind if kind in {*WEAPONLESS, "precision"} else None) for part, kind in extras),
        riders=tuple(rider for rider in riders if rider and type_named(rider) != "nonlethal"),
        nonlethal="nonlethal" in (*kinds, *map(type_named, riders)),
    )
    return strike, critical, set(filter(None, kinds)) - WEAPONLESS


def _typed_parts(dice: Expression) -> Iterator[tuple[Expression, str | None]]:
    """A part ends with its note, or where more dice begin: `1d4+1d6+1[fire]+2` is `1d4`, `1d6+1` of fire, and `2`."""
    terms, start = dice.terms if isinstance(dice, Sum) else ((1, dice),), 0
    for end, (_, term) in enumerate(terms, 1):
        sign, following = terms[end] if end < len(terms) else (1, None)
        if following is None or (sign > 0 and (isinstance(term, Noted) or not isinstance(bare(following), Number))):
            own = terms[start:end]
            note = next((one.note for _, one in own if isinstance(one, Noted)), "")
            yield bare(Sum(own) if len(own) > 1 else term), type_named(note.partition(",")[0])
            start = end


def _likeliest(typed: Strike, sides: Matchup) -> tuple[Strike, Arm] | None:
    """The attacker's weapon that has the same damage, or else the same dice, or else its first at that range.

    Its grip counts only if the damage is the same, since any other may hold a change of Strength already.
    """
    block, tables = sides.attacker.stat_block, sides.tables

    def differences(strike: Strike) -> tuple[bool, ...]:
        ours, theirs = (re.split("[-+]", one.damage or "")[0] for one in (typed, strike))
        return (
            strike.damage != typed.damage,
            strike.ranged != typed.ranged,
            ours != theirs,
            typed.bonuses[0] not in strike.bonuses,
        )

    known = [
        (strike, routine)
        for routine in all_routines(block)
        for strike in routine
        if strike.damage == typed.damage or (strike.damage and strike.ranged == typed.ranged and not strike.type)
    ]
    if not known:
        return None
    strike, routine = min(known, key=lambda pair: differences(pair[0]))
    table = tables[TacticsTable]
    arm = arm_in(routine, strike, tables, table.weapons)
    # A ray or a touch that is no weapon comes of magic.
    types = weapon_types(block, strike, arm, table).union(["magic"] * (strike.touch and arm.grip is None))
    grip = arm.grip if strike.damage == typed.damage else None
    return replace(typed, name=strike.name, type=strike.type), Arm(grip, types, 0)
