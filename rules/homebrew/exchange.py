"""One fighter strikes another: `defend`, then `attack` with what that gave."""

from functools import partial
from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.fight.effects import Aftermath, Hurt, hurt
from meneuse.rules.fight.game import Status
from meneuse.rules.homebrew.attack import Precision, attack, check_kind, is_temporary, named_weapon
from meneuse.rules.homebrew.damage_die import damage_die
from meneuse.rules.homebrew.defend import DefendTable, How, circumstances, defend
from meneuse.rules.homebrew.fighter import Contender, Fighter
from meneuse.rules.homebrew.weapons import Grip, Shield, WeaponTable
from meneuse.tables import BUILTIN, Count, Tables

DEFENCES: tuple[How, ...] = get_args(How)


class Defended(Struct, frozen=True):
    how: How
    success: bool
    modifier: int
    difficulty_added: int
    blocked: int


class Exchange(Struct, frozen=True):
    """`defence` is None if there was none. `weapon` is None for bare dice, and `dice` count Strength."""

    outcome: Literal["miss", "hit", "critical"]
    difficulty: int
    modifier: int
    effects: int
    location: Precision | None
    damage: int
    nonlethal: bool
    weapon: str | None
    dice: Expression
    defence: Defended | None
    status: Status

    @property
    def value(self) -> int:
        return 0 if self.nonlethal else self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath(target=hurt(self.damage, nonlethal=self.nonlethal))


def exchange(
    dice: Dice,
    attacker: Contender,
    defender: Contender,
    modifier: int = 0,
    *,
    weapon: str | Expression | None = None,
    size: int = 0,
    grip: Grip | None = None,
    composite: bool = False,
    defence: How | Literal["none"] | None = None,
    shield: Shield | None = None,
    vs_modifier: int = 0,
    vs_reach: bool = False,
    initiative_gap: int | None = None,
    length_gap: int = 0,
    flail: bool = False,
    placed: bool = False,
    critical_die: bool = False,
    vicious: bool = False,
    reach: bool = False,
    charge_damage: Count = 0,
    whirled: bool = False,
    crowded: bool = False,
    hurried: bool = False,
    tables: Tables = BUILTIN,
) -> Exchange:
    """The situation is as in `defend` and `attack`. The gap in initiative is that of their totals, unless given."""
    striker, target = attacker.fighter, defender.fighter
    if striker.attack is None:
        raise RuleError("lacks-key", found=striker.name, key="attack")
    wielded = _wielded(striker, weapon, tables)
    die = damage_die(wielded, size, strength_modifier=striker.str_mod, grip=grip, composite=composite, tables=tables)
    arm = named_weapon(die, tables)
    check_kind(arm, spear=reach or bool(charge_damage), flail=whirled or crowded, bow=hurried)
    strike = partial(
        attack, score=striker.attack, weapon=die, modifier=modifier, armor=target.protection(defender.health, tables),
        placed=placed, critical_die=critical_die, vicious=vicious, reach=reach, charge_damage=charge_damage,
        whirled=whirled, crowded=crowded, hurried=hurried,
        attack_boosts=stacked(attacker.health.boosts, "attack", tables),
        damage_boosts=stacked(attacker.health.boosts, "damage", tables), tables=tables,
    )  # fmt: skip

    flail = flail or whirled or crowded or (arm is not None and arm.kind == "flail")
    lead = _lead(striker, target) if initiative_gap is None else initiative_gap
    shield = shield or target.shield
    scores = {} if defender.unable or defence == "none" else _scores(target, defence, shield)
    guard = None
    if scores:
        eased = partial(
            circumstances, initiative_gap=lead, length_gap=length_gap, flail=flail, table=tables[DefendTable]
        )
        how = max(scores, key=lambda how: (scores[how], sum(amount for _, amount in eased(how))))
        step = partial(
            defend, score=scores[how], how=how, modifier=vs_modifier, initiative_gap=lead, length_gap=length_gap,
            shield=shield, flail=flail, reach=vs_reach, boosts=stacked(defender.health.boosts, "skills", tables),
            tables=tables,
        )  # fmt: skip
        made = dice.part(step)
        guard = Defended(how, made.success, made.modifier, made.difficulty_added, made.blocked)

    blow = strike(dice, defence=guard.difficulty_added, blocked=guard.blocked) if guard else strike(dice)
    damage, nonlethal = blow.damage or 0, is_temporary(die, tables)
    struck = (
        defender.after(Hurt(damage, nonlethal=nonlethal)) if damage and defender.health.hp is not None else defender
    )
    return Exchange(
        blow.outcome, blow.difficulty, blow.modifier, blow.effects, blow.location,
        damage, nonlethal, die.weapon, die.dice, guard, struck.status,
    )  # fmt: skip


def _wielded(fighter: Fighter, asked: str | Expression | None, tables: Tables) -> str | Expression:
    """The fighter's own weapon, or any other that is asked for. The beginning of a name fits its own first."""
    if isinstance(asked, Expression):
        return asked
    own, table = fighter.usual_weapon(tables), tables[WeaponTable]
    if asked is None:
        if own is None:
            raise RuleError("lacks-key", found=fighter.name, key="weapon")
        return own
    if whole := table.spelt(asked):
        return whole
    fitting = table.begun(asked)
    if own and own in fitting:
        return own
    if len(fitting) > 1:
        raise RuleError("several-weapons", found=asked, weapons=fitting)
    if not fitting:
        if own is None:
            raise RuleError("unknown-weapon", weapon=asked)
        raise RuleError("other-weapon", found=asked, who=fighter.name, own=fighter.weapon)
    return fitting[0]


def _lead(striker: Fighter, target: Fighter) -> int:
    return 0 if striker.init is None or target.init is None else striker.init - target.init


def _scores(target: Fighter, chosen: How | None, shield: Shield | None) -> dict[How, int]:
    """The score of each defence that the target may make."""
    scores = {how: score for how in DEFENCES if (score := getattr(target, how)) is not None}
    if chosen is None:
        return {how: score for how, score in scores.items() if shield or how != "block"}
    if chosen not in scores or (chosen == "block" and not shield):
        raise RuleError("lacks-key", found=target.name, key="shield" if chosen in scores else chosen)
    return {chosen: scores[chosen]}
