"""Wrestling: a grab, then a hold or a throw, by one fighter or by both."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.fight.effects import Aftermath, Boost, Effects, become, hurt
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.chance import manoeuvre_roll
from meneuse.rules.runequest.check import Level, Side, excess_losses, pass_roll, succeeded
from meneuse.rules.runequest.contender import Contender
from meneuse.rules.runequest.damage import armored
from meneuse.rules.runequest.defence import Guard, defence_roll, given_guard
from meneuse.rules.runequest.effects import Defended
from meneuse.rules.runequest.location import Body, hit_location
from meneuse.rules.runequest.resist import overcomes
from meneuse.rules.runequest.setbacks import used_up
from meneuse.rules.runequest.situation import DefenceKind, Situation, prepare
from meneuse.rules.runequest.weapons import Swing
from meneuse.tables import BUILTIN, Count, Table, Tables

Step = Literal["grab", "hold", "throw"]
Defence = Literal["dodge", "weapon", "fist"]
GrappleOutcome = Literal[
    "grabbed", "immobilized", "thrown", "held", "cancelled", "blocked", "dodged", "missed", "escaped"
]


class GrappleTable(Table, frozen=True):
    ID = "runequest/grapple"

    throw_damage: Expression
    dex_multiplier: Count


class Move(Struct, frozen=True):
    """What one wrestler does to the other. `level` is None for a throw that a hold forestalled.

    `location` is the one grabbed, or hurt by a throw. A grab that a weapon parried has `weapon_arm` instead.
    """

    outcome: GrappleOutcome
    chance: int | None = None
    level: Level | None = None
    defence: Side | None = None
    location: str | None = None
    weapon_arm: bool = False
    damage: int = 0


class Grapple(Move, frozen=True):
    """Our move, and as `vs` the opponent's, if they wrestle too."""

    vs: Move | None = None
    denied: tuple[DefenceKind, ...] = ()

    @property
    def value(self) -> GrappleOutcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath(_thrown(self.vs), (Defended(),) * bool(self.defence) + _thrown(self) + used_up(self.denied))


class Acting(Struct, frozen=True):
    """Comes before each wrestler's rolls, when both act."""

    ours: bool
    step: Step


class _Wrestler(Struct, frozen=True):
    """`prefix` starts the names of this wrestler's characteristics among the arguments."""

    prefix: str
    strength: int | None
    siz: int | None
    dex: int | None

    def sum(self, *names: str) -> int:
        for name in names:
            if getattr(self, name) is None:
                raise RuleError("missing-value", name=self.prefix + name)
            check_range(self.prefix + name, getattr(self, name), 1)
        return sum(getattr(self, name) for name in names)


class _Attempt(Struct, frozen=True):
    """`contest` holds the two sides of the resistance roll, which a grab does without."""

    step: Step
    swing: Swing
    at: Situation
    excess: int
    victim: _Wrestler
    contest: tuple[tuple[str, int], tuple[str, int]] | None


@checked
def grapple(
    dice: Dice,
    step: Step,
    skill: Count,
    modifier: int = 0,
    *,
    vs: Count | None = None,
    vs_modifier: int = 0,
    defence: Defence | None = None,
    vs_step: Step | None = None,
    countering: bool = False,
    strength: int | None = None,
    siz: int | None = None,
    dex: int | None = None,
    own_armor: Count | None = None,
    target_strength: int | None = None,
    target_siz: int | None = None,
    target_dex: int | None = None,
    armor: Count | None = None,
    body: Body | None = None,
    own_body: Body | None = None,
    attacker: Contender | None = None,
    defender: Contender | None = None,
    boosts: Sequence[Boost] = (),
    tables: Tables = BUILTIN,
) -> Grapple:
    """With the skill `vs`, the opponent either meets a grab with a `defence`, or wrestles too with `vs_step`.

    `armor` is the opponent's. With `countering`, two holds undo each other. `body`, `own_body` and our `boosts` are
    for wrestlers who are not named as `defender` and `attacker`.
    """
    if (vs is not None) != bool(defence or vs_step) or (defence and vs_step):
        raise RuleError("unclear-opponent")
    if defence and step != "grab":
        raise RuleError("late-defence")
    if countering and not step == vs_step == "hold":
        raise RuleError("nothing-to-counter")
    us, them = _Wrestler("", strength, siz, dex), _Wrestler("target_", target_strength, target_siz, target_dex)
    swing, at = Swing(skill, (("modifiers", modifier),)), Situation(body=body, armor=armor)
    swing, at = prepare(swing, at, attacker, defender, tables, boosts)
    vs_terms = (("modifiers", vs_modifier),)

    if vs is not None and vs_step:
        our_loss, their_loss = excess_losses(skill, vs, None, tables)
        ours = _Attempt(step, swing, at, our_loss, them, _contest(step, us, them))
        swing, at = prepare(Swing(vs, vs_terms), Situation(body=own_body, armor=own_armor), defender, attacker, tables)
        theirs = _Attempt(vs_step, swing, at, their_loss, us, _contest(vs_step, them, us))
        our_move, their_move = _both(dice, ours, theirs, countering, tables)
        return Grapple(**asdict(_land(dice, our_move, ours, tables)), vs=_land(dice, their_move, theirs, tables))
    denied = at.denied if step == "grab" else ()
    if vs is not None and defence:
        guard = Guard("dodge" if defence == "dodge" else "parry", vs, vs_terms)
        if made := given_guard(dice, guard, defender, at, tables):
            return Grapple(**asdict(_defended(dice, swing, made, defence, at, tables)), denied=denied)
    ours = _Attempt(step, swing, at, 0, them, _contest(step, us, them))
    return Grapple(**asdict(_land(dice, _try(dice, ours, tables), ours, tables)), denied=denied)


def _contest(step: Step, actor: _Wrestler, victim: _Wrestler) -> tuple[tuple[str, int], tuple[str, int]] | None:
    if step == "hold":
        return ("str", actor.sum("strength")), ("str", victim.sum("strength"))
    if step == "throw":
        return ("str-dex", actor.sum("strength", "dex")), ("siz-dex", victim.sum("siz", "dex"))
    return None


def _try(dice: Dice, attempt: _Attempt, tables: Tables) -> Move:
    """All but the landing of a throw, which the other wrestler may yet cancel."""
    blow = manoeuvre_roll(dice, attempt.swing, attempt.at, tables, attempt.excess)
    if not succeeded(blow.level):
        return Move("escaped" if attempt.contest else "missed", blow.chance, blow.level)
    if attempt.contest is None:
        struck = hit_location(dice, tables, attempt.at.stance, attempt.at.body)
        return Move("grabbed", blow.chance, blow.level, location=struck)
    if not overcomes(dice, *attempt.contest, tables):
        return Move("held", blow.chance, blow.level)
    return Move("immobilized" if attempt.step == "hold" else "thrown", blow.chance, blow.level)


def _defended(dice: Dice, swing: Swing, guard: Guard, defence: Defence, at: Situation, tables: Tables) -> Move:
    """The levels are not compared as for a blow, so the defence is rolled as one of no kind."""
    our_loss, their_loss = excess_losses(swing.skill, guard.skill, None, tables)
    blow = manoeuvre_roll(dice, swing, at, tables, our_loss)
    parry = defence_roll(dice, replace(guard, kind=None), their_loss, tables)
    move = Move("grabbed", blow.chance, blow.level, parry)
    if not succeeded(blow.level):
        return replace(move, outcome="missed")
    if not succeeded(parry.level):
        return replace(move, location=hit_location(dice, tables, at.stance, at.body))
    if defence == "weapon":
        return replace(move, weapon_arm=True)
    return replace(move, outcome="dodged" if defence == "dodge" else "blocked")


def _both(dice: Dice, ours: _Attempt, theirs: _Attempt, countering: bool, tables: Tables) -> tuple[Move, Move]:
    we_start = not (ours.step == "throw" and theirs.step == "hold")
    first, second = (ours, theirs) if we_start else (theirs, ours)
    dice.note(Acting(we_start, first.step))
    early = _try(dice, first, tables)
    if early.outcome == "immobilized" and second.step == "throw":
        late = Move("cancelled")
    else:
        dice.note(Acting(not we_start, second.step))
        late = _try(dice, second, tables)
    if early.outcome == late.outcome and (late.outcome == "thrown" or (late.outcome == "immobilized" and countering)):
        early, late = replace(early, outcome="cancelled"), replace(late, outcome="cancelled")
    return (early, late) if we_start else (late, early)


def _land(dice: Dice, move: Move, attempt: _Attempt, tables: Tables) -> Move:
    table, victim, at = tables[GrappleTable], attempt.victim, attempt.at
    if move.outcome != "thrown" or pass_roll(dice, victim.sum("dex") * table.dex_multiplier, "landing", tables):
        return move
    struck = hit_location(dice, tables, body=at.body)
    damage = armored(dice, dice.total(table.throw_damage, "damage"), at.armor_at(struck))
    return replace(move, location=struck, damage=damage)


def _thrown(move: Move | None) -> Effects:
    return hurt(move.damage, move.location) + become("prone") if move and move.outcome == "thrown" else ()
