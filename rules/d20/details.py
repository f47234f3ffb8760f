"""All that a player may ask about a d20 fighter, from the very steps that an attack on it, or by it, would take."""

import re
from fractions import Fraction
from typing import Literal

from msgspec.structs import replace

from meneuse.rules.d20.actions.outcome import Available, SpellLeft
from meneuse.rules.d20.attacks.arms import Routine, all_routines, arm_in
from meneuse.rules.d20.attacks.blow import Edition
from meneuse.rules.d20.attacks.tactics import LineWeapon, Plan, Tactics, TacticsTable
from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.fighters.fighter import Contender, Fighter, usual_score
from meneuse.rules.d20.fighters.matchup import Guard, Matchup, guard_change
from meneuse.rules.d20.rolls import D20
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.d20.sheets.strike import Strike
from meneuse.rules.facts import ArmorClass
from meneuse.rules.fight import game

# A target with no defence and no condition, and a game that has no part in a bonus.
_DUMMY = Fighter("", ac=0, stat_block=StatBlock(touch=0))
_ANY_EDITION = Edition(D20, 2, 0, least_is_nonlethal=False)
_STOPS: tuple[Literal["stops", "stopped"], ...] = ("stops", "stopped")


class Details(game.Details, frozen=True, kw_only=True):
    """The numbers count its conditions and effects. One that its sheet lacks is None, or left out.

    `attacks` has a list for each routine, as the sheet prints it unless it `can_attack`. `speed` is as printed, before
    its `speed_factor`. `percent` is the share that it takes of some types of damage. `traits` are each an id
    and its printed numbers. Its `regeneration` `stops` as its next turn begins, or has `stopped` for this round.
    """

    touch: ArmorClass | None
    flat_footed: ArmorClass | None
    saves: dict[str, int]
    cmb: int | None
    cmd: int | None
    cmb_for: dict[str, int]
    cmd_against: dict[str, int]
    dr: str | None
    resist: dict[str, int]
    immune: tuple[str, ...]
    vulnerable: tuple[str, ...]
    percent: dict[str, int]
    evasion: bool | str
    incorporeal: bool
    attacks: tuple[tuple[Strike, ...], ...]
    can_attack: bool
    speed: int | str | None
    speed_factor: Fraction
    sr: int | None
    alignment: str | None
    grapple: int | None
    traits: tuple[str, ...]
    feats: tuple[str, ...]
    tactics: tuple[str, ...]
    actions: tuple[Available, ...]
    spells: tuple[SpellLeft, ...]
    regeneration: Literal["stops", "stopped"] | None


def details(one: Contender) -> Details:
    fighter, counted, boosts, tables = one.fighter, one.counted, one.health.boosts, one.game.tables
    block, sides = fighter.stat_block, Matchup(tables, fighter, counted, boosts, _DUMMY)
    state, defences = sides.attacker_state, block.defences

    def guarded(usual: int | None, guard: Guard, *more: str) -> ArmorClass | None:
        change = guard_change(fighter, (*counted, *more), boosts, guard, tables)
        return None if usual is None else ArmorClass(usual + change.melee, usual + change.ranged)

    saves = {kind: fighter.save_bonus(kind, counted, boosts, tables) for kind in ("fortitude", "reflex", "will")}
    change, grappling = (sum(term.amount for term in sides.maneuver_terms(block.size, own)) for own in (False, True))
    usual, cmd, held = block.number("cmb"), guarded(block.number("cmd"), "cmd"), change - grappling
    cmb = None if usual is None else usual + change
    others = dict(block.cmb_for) | ({"grapple": dict(block.cmb_for).get("grapple", 0) - held} if held else {})
    can_attack, knows_off_guard = "attack" not in state.cannot, block.off_guard is not None or fighter.dex is not None
    grapple, usual_strength = block.number("grapple"), ability_modifier(usual_score(fighter.strength))
    return Details(
        touch=guarded(block.touch, "touch"),
        flat_footed=guarded(fighter.ac, "ac", "flat-footed") if knows_off_guard else None,
        saves={kind: bonus for kind, bonus in saves.items() if bonus is not None},
        cmb=cmb,
        cmd=cmd.melee if cmd else None,
        cmb_for={kind: cmb + more for kind, more in others.items() if cmb is not None},
        cmd_against={kind: cmd.melee + more for kind, more in block.cmd_against if cmd},
        dr=defences.dr or None,
        resist=dict(defences.resist),
        immune=tuple(dict.fromkeys(immunity for _what, immunity, _cause in block.nature.immune)),
        vulnerable=tuple(dict.fromkeys(defences.vulnerable)),
        percent=dict(defences.percent),
        evasion=block.evasion,
        incorporeal="incorporeal" in state.conditions,
        attacks=tuple(
            tuple(_as_it_stands(strike, routine, sides) for strike in routine) if can_attack else routine
            for routine in all_routines(block)
        ),
        can_attack=can_attack,
        speed=block.speed,
        speed_factor=Fraction(0) if "move" in state.cannot else state.speed_factor,
        sr=block.sr,
        alignment=block.alignment,
        grapple=None if grapple is None else grapple + ability_modifier(state.strength) - usual_strength,
        traits=tuple(f"{own.id} {own.numbers}".strip() for own in fighter.traits if own.id not in block.feats),
        feats=block.feats,
        tactics=block.tactics,
        actions=available_to(one),
        spells=spells_of(one),
        regeneration=next((key for key in _STOPS if one.health.lingering.count("trait", f"regeneration-{key}")), None),
    )


def available_to(one: Contender) -> tuple[Available, ...]:
    """The actions of its own sheet. Nothing is imported for someone who has none."""
    if not one.fighter.stat_block.actions:
        return ()
    from meneuse.rules.d20.actions.uses import ESCAPE, available

    return tuple(own for own in available(one) if own.action is not ESCAPE)


def spells_of(one: Contender) -> tuple[SpellLeft, ...]:
    if not one.fighter.stat_block.spells:
        return ()
    from meneuse.rules.d20.actions.spellbook import spells_left

    return tuple(spells_left(one))


def _as_it_stands(strike: Strike, routine: Routine, sides: Matchup) -> Strike:
    arm = arm_in(routine, strike, sides.tables, sides.tables[TacticsTable].weapons)
    (blow,) = Plan(sides, Tactics(edition=_ANY_EDITION, weapon=LineWeapon(strike, arm, None, None))).blows
    to_hit = blow.to_hit.total - strike.swings[0] if blow.to_hit else 0
    damage = blow.strike.damage and _plus(blow.strike.damage, sum(term.amount for term in blow.modifiers))
    return replace(strike, bonuses=tuple(bonus + to_hit for bonus in strike.bonuses), damage=damage)


def _plus(damage: str, more: int) -> str:
    dice, *added = re.split("(?=[-+])", damage)
    total = more + sum(map(int, added))
    return damage if not more else f"{dice}{total:+}" if total else dice
