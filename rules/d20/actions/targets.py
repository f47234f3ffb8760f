"""Whom an action helps, whom it harms, and whom it cannot affect at all."""

import re
from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import get_args

from msgspec.structs import replace

from meneuse.rules.d20.defences.reduction import through
from meneuse.rules.d20.fighters.fighter import Contender
from meneuse.rules.d20.sheets.action import Action, NamedAction
from meneuse.rules.d20.sheets.action_texts import Harm, State
from meneuse.rules.d20.sheets.creature_names import TYPES, Size, immunity_id
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Weaken
from meneuse.rules.limits import REMEMBERED
from meneuse.rules.names import fold, kebab

_SIZES = get_args(Size)
ALIGNMENTS = {"lawful", "chaotic", "good", "evil", "neutral"}
# How many sizes larger the target of a manoeuvre may be, unless its action says. That of a grab is in the table.
_LARGEST = {"trip": 1, "push": 0, "pull": 0}
# A creature with less Intelligence understands no language, and cannot say a spell's words.
LEAST_WIT = 3
_ARCANE = "(?:wizard|sorcerer|bard|witch|magus|summoner)spells|sortsde?(?:magicien|ensorcel|barde|sorciere|magus)"


def is_living(one: Contender) -> bool:
    return {"undead", "construct"}.isdisjoint(one.fighter.stat_block.kinds)


def is_energy(action: Action) -> bool:
    """Whether it is positive or negative energy, which heals some and harms others."""
    terms = action.terms
    return terms.heals and bool(terms.damage) and terms.damage[0].types in (("positive",), ("negative",))


@lru_cache(REMEMBERED)
def is_hostile(action: Action) -> bool:
    """In such an action, healing and temporary hit points go to whoever uses it."""
    harms = (
        action.attack
        or action.maneuver
        or action.save
        or action.damage
        or action.ongoing
        or action.sr
        or action.penalty
    )
    return bool(harms or action.terms.comes("hit") or action.terms.comes("struck"))


@lru_cache(REMEMBERED)
def is_for_itself(action: NamedAction) -> bool:
    """Whether its user is its target, unless another is named."""
    gives = action.terms.heals or action.temp_hp or action.bonus or action.cures or (action.names and action.condition)
    helps = is_energy(action) or (not is_hostile(action) and gives)
    return bool(helps) or ("self", True) in action.terms.only


def heals(action: Action, target: Contender) -> bool:
    if not is_energy(action):
        return action.terms.heals and not is_hostile(action)
    deathly = target.fighter.stat_block.defences.harmed_by_positive
    return deathly if action.terms.damage[0].types == ("negative",) else is_living(target) and not deathly


def is_spared(action: NamedAction, actor: Contender, target: Contender) -> bool:
    """Whether it has saved for the day, or is still under what the same aura did to it."""
    return bool(target.health.lingering.count("spared", action.name, actor.name))


@lru_cache(REMEMBERED)
def fitted(action: NamedAction, actor: Contender, target: Contender, *roles: str) -> NamedAction:
    """What it does to that target: the first of its variants that fits, if any does. `roles` are `first` and `foe`."""
    if not (action.instead and _is_of_its_kind(action, actor, target)):
        return action
    fitting = (own for own in action.variants if _is_of_its_kind(own, actor, target, "target", *roles))
    return next(map(_for_anyone, fitting), action)


@lru_cache(REMEMBERED)
def _for_anyone(action: NamedAction) -> NamedAction:
    """It is remembered, so that its texts are read once."""
    return replace(action, only=())


def within_budget(action: NamedAction, actor: Contender, targets: Sequence[Contender]) -> Collection[int]:
    """The places of those whom its Hit Dice cover, from the weakest. One that it cannot affect takes none."""
    left, covered = action.budget or 0, set()
    for at, one in sorted(enumerate(targets), key=lambda own: own[1].fighter.hd or 0):
        if one.status != "dead" and _is_of_its_kind(action, actor, one) and (left := left - hit_dice(one)) >= 0:
            covered.add(at)
    return covered


def hit_dice(one: Contender) -> int:
    if one.fighter.hd is None:
        raise RuleError("lacks-key", found=one.name, key="hd")
    return one.fighter.hd


def is_immune(action: NamedAction, actor: Contender, target: Contender) -> bool:
    terms, block = action.terms, target.fighter.stat_block
    if target.status == "dead" or not (
        _is_of_its_kind(action, actor, target) and _is_of_its_size(action, actor, target)
    ):
        return True
    swallower = target.health.lingering.swallower
    if swallower and actor.name not in ("", target.name) and not (actor.name == swallower and terms.comes("grapple")):
        return True
    if heals(action, target):
        return False
    # Only the caster of a spell that spreads around a point can be caught in it.
    spreads = action.names and terms.area and terms.area.shape == "radius"
    if is_hostile(action) and actor.name and actor.name == target.name and not spreads:
        return True
    if action.names and (_keeps_off(target, kebab(action.name)) or (action.sr and _keeps_off(target, "magic"))):
        return True
    maneuver = {"attach": "grapple", "push": "bull-rush", "pull": "bull-rush"}.get(
        action.maneuver or "", action.maneuver
    )
    if any(_keeps_off(target, immunity_id(word)) for word in (*action.tags, *filter(None, [maneuver]))):
        return True
    if maneuver and maneuver in dict(actor.fighter.stat_block.nature.cannot):
        return True
    if "gaze" in action.tags and "see" in target.fighter.under(target.counted, target.game.tables).cannot:
        return True
    if terms.save and terms.save.kind == "fortitude" and not is_living(target) and "objects" not in action.tags:
        return True
    # What picks out one creature does nothing to a swarm, though an energy that comes with a blow burns it.
    picks = not (action.area or terms.comes("near") or (terms.when and not terms.save))
    if "swarm" in block.kinds and picks and is_hostile(action) and "mind-affecting" not in action.tags:
        return True
    parts = [feels(target, harm) for harm in (*terms.damage, *terms.ongoing)]
    parts += [suffers(target, text) for text, _ in states_for(action, target)]
    parts += [feels(target, harm) for harm in terms.penalty]
    return bool(parts) and not (any(parts) or action.maneuver or not all(own.only_ends for own in action.bonus or ()))


def feels(target: Contender, harm: Harm) -> bool:
    if harm.of != "hp":
        return not _keeps_off(target, "energy-drained" if harm.of == "level" else Weaken(harm.of, 0, harm.drain).kind)
    if harm.half:
        return True
    felt = through(
        target.fighter.stat_block.defences,
        1,
        harm.types,
        target.game.tables,
        nonlethal="nonlethal" in harm.types,
        area=True,
    )
    return all(term.source != "immunity" for term in felt.terms)


def is_bodiless(one: Contender) -> bool:
    return one.fighter.stat_block.incorporeal or "incorporeal" in one.counted


def suffers(target: Contender, condition: str) -> bool:
    """Nothing binds what has no body."""
    return not (
        _keeps_off(target, condition) or (condition in ("entangled", "grappled", "pinned") and is_bodiless(target))
    )


def states_for(action: Action, target: Contender) -> tuple[State, ...]:
    """The conditions that it puts on someone of so many Hit Dice, by their ids."""
    terms, conditions = action.terms, target.game.conditions
    is_weak = terms.weak and target.fighter.hd is not None and target.fighter.hd <= terms.weak[0]
    states = terms.weak[1] if terms.weak and is_weak else terms.condition
    return tuple((conditions.spelt(conditions.by_id(name)), span) for name, span in states)


def _keeps_off(target: Contender, what: str) -> bool:
    return bool(target.game.immunity(target.fighter, target.health, what))


@lru_cache(REMEMBERED)
def _is_of_its_kind(action: Action, actor: Contender, target: Contender, *roles: str) -> bool:
    """It must be one of the kinds that are wanted, and none of the others. A sheet with no type is a humanoid's."""
    if not action.only:
        return True
    tables = target.game.tables
    own, theirs = (
        {next((own for own in one.fighter.stat_block.kinds if own in TYPES), "humanoid")} for one in (target, actor)
    )
    kinds = {*target.fighter.stat_block.kinds, *own, *roles, *target.fighter.under(target.counted, tables).conditions}
    kinds |= {f"{alignment}-{kind}" for alignment in kinds & ALIGNMENTS for kind in own}
    facts = {
        "living": is_living(target),
        "self": actor.name == target.name,
        "other-type": own != theirs,
        "witless": target.fighter.scores.get("int", LEAST_WIT) < LEAST_WIT or "animal" in own,
        "arcane-caster": re.search(_ARCANE, fold(target.fighter.stat_block.spells)),
    }
    kinds |= {kind for kind, holds in facts.items() if holds}
    only = dict(action.terms.only)
    if not roles:
        only.pop("foe", None)  # an action's targets are sorted by side before it reaches them
    if only.pop("fewerhd", False) and (target.fighter.hd or 0) >= (actor.fighter.hd or float("inf")):
        return False
    if any(only.pop(kind) != (hit_dice(target) <= int(kind[:-3])) for kind in list(only) if kind.endswith("-hd")):
        return False
    if any(kind in kinds for kind, wanted in only.items() if not wanted):
        return False
    # With no alignment on its sheet, the game master knows best.
    kinds |= ALIGNMENTS if kinds.isdisjoint(ALIGNMENTS) else set()
    wanted = [kind for kind, is_wanted in only.items() if is_wanted]
    return not wanted or not kinds.isdisjoint(wanted)


def _is_of_its_size(action: Action, actor: Contender, target: Contender) -> bool:
    largest = action.largest
    if largest is None and action.maneuver == "grapple":
        largest = target.game.tables[AbilitiesTable].grab.largest
    if (largest := _LARGEST.get(action.maneuver or "") if largest is None else largest) is None:
        return True
    own, size = (_SIZES.index(one.fighter.stat_block.size or "medium") for one in (actor, target))
    return size <= (own + largest if isinstance(largest, int) else _SIZES.index(largest))
