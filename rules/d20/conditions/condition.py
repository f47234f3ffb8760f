"""What a creature's conditions add up to, once they have worsened, replaced and brought one another."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.d20.abilities import is_loss, losses
from meneuse.rules.d20.conditions.table import (
    Ability,
    Action,
    Applied,
    Benefit,
    Concentration,
    Condition,
    ConditionTable,
)
from meneuse.rules.d20.conditions.table import benefits as benefits_of
from meneuse.rules.dice import Expression
from meneuse.rules.facts import ArmorClass, Term
from meneuse.rules.ranges import Measure, checked
from meneuse.tables import BUILTIN, Positive, Signed, Tables


class Change(Struct, frozen=True):
    """`condition` is what the `others` add up to, or replaces them, or brings them, or was given twice for nothing."""

    kind: Literal["worsens", "replaces", "brings", "repeated"]
    condition: str
    others: tuple[str, ...] = ()


def stack(given: Sequence[str], table: ConditionTable) -> tuple[tuple[str, ...], tuple[Change, ...]]:
    """The sorted ids in effect, and how they came from those given."""
    changes = []
    active = list(given)
    for rungs in table.ladders.values():
        held = tuple(key for key in active if key in rungs)
        if len(held) > 1:
            worst = rung_reached(rungs, held)
            active = [*(key for key in active if key not in rungs), worst]
            changes.append(Change("worsens", worst, held))
    changes += [Change("repeated", key) for key in sorted(set(active)) if active.count(key) > 1]
    # A condition that is replaced brings nothing, and one that is brought may be replaced in its turn.
    active = sorted(set(active))
    changes += _replace(active, table)
    for key in active:
        if brought := tuple(other for other in table.conditions[key].brings if other not in active):
            active.extend(dict.fromkeys(brought))
            changes.append(Change("brings", key, brought))
    changes += _replace(active, table)
    return tuple(sorted(active)), tuple(changes)


def rung_reached(rungs: Sequence[str], held: Sequence[str]) -> str:
    """What some degrees of one ladder add up to."""
    return rungs[min(sum(rungs.index(key) + 1 for key in held), len(rungs)) - 1]


def _replace(active: list[str], table: ConditionTable) -> list[Change]:
    changes = []
    for key in list(active):
        milder = [rung for rungs in table.ladders.values() if key in rungs for rung in rungs[: rungs.index(key)]]
        gone = tuple(other for other in active if other in table.conditions[key].replaces or other in milder)
        if gone and key in active:
            active[:] = [other for other in active if other not in gone]
            changes.append(Change("replaces", key, gone))
    return changes


AVERAGE_SCORE = 10

# A modifier to a key also applies to these.
REACHES = {
    "attack": ("attack_melee", "attack_ranged"),
    "attack_melee": ("cmb",),
    "damage": ("damage_melee", "damage_ranged"),
    "ac": ("ac_melee", "ac_ranged"),
    "saves": ("fortitude", "reflex", "will"),
    "checks": ("skills", "ability_checks"),
    "ability_checks": ("initiative",),
    "skills": ("strength_skills", "dexterity_skills", "reaction_skills", "perception"),
    "perception": ("opposed_perception",),
}
_ABILITY_REACHES: dict[Ability, tuple[str, ...]] = {
    "strength": ("attack_melee", "damage_melee", "cmb", "cmd", "strength_skills"),
    "dexterity": ("attack_ranged", "ac_melee", "ac_ranged", "cmd", "reflex", "initiative", "dexterity_skills"),
}
# What the points lost from each ability lower, and how many it takes to lower that by 1.
_LOSS_REACHES = {"str": ("strength", 1), "dex": ("dexterity", 1), "con": ("fortitude", 2), "wis": ("will", 2)}
# A creature that cannot do a key cannot do these either. Each key comes before all that it rules out.
RULES_OUT: dict[Action, tuple[Action, ...]] = {
    "act": ("physical-action", "standard-action", "cast", "concentrate"),
    "physical-action": ("move", "attack", "two-handed-action", "verbal-spell", "somatic-spell", "material-spell"),
    "standard-action": ("full-round-action", "move-and-standard", "charge"),
    "full-round-action": ("run",),
    "move": ("run", "charge"),
    "attack": ("charge", "attack-of-opportunity", "shoot-without-crossbow"),
    "cast": ("verbal-spell", "somatic-spell", "material-spell"),
}


class Modifiers(Struct, frozen=True):
    """Net changes. Each is whole: `perception` already holds what applies to all `skills`."""

    attack_melee: int
    attack_ranged: int
    damage_melee: int
    damage_ranged: int
    ac_melee: int
    ac_ranged: int
    cmb: int
    cmd: int
    fortitude: int
    reflex: int
    will: int
    skills: int
    ability_checks: int
    initiative: int
    strength_skills: int
    dexterity_skills: int
    reaction_skills: int
    perception: int
    opposed_perception: int
    hit_points: int


class CombinedConditions(Struct, frozen=True):
    """`sources` has the terms of each modifier and score that anything changes.

    A term comes from a condition, or from `strength`, `dexterity`, `dexterity-bonus` (lost), `least-score`,
    `ability-loss` or `ability-gain`.
    `miss_chance` is for its own attacks, and `concealment` for those against it.
    `verbal_failure` is the chance to lose a spell with a verbal component. Only the worst roll of `bleed` applies.
    """

    conditions: tuple[str, ...]
    changes: tuple[Change, ...]
    modifiers: Modifiers
    sources: dict[str, tuple[Term, ...]]
    strength: int
    dexterity: int
    loses_dexterity_bonus: bool
    denies_dexterity_bonus: bool
    ac: ArmorClass | None
    speed: Fraction | None
    speed_factor: Fraction
    cannot: tuple[Action, ...]
    miss_chance: int
    concealment: int
    verbal_failure: int
    concentration: dict[str, Concentration]
    negative_levels: int
    bleed: tuple[Expression, ...]
    benefits: dict[str, Benefit] | None

    @property
    def value(self) -> tuple[str, ...]:
        return self.conditions


def ability_modifier(score: int) -> int:
    return (score - AVERAGE_SCORE) // 2


@checked
def condition(
    applied: Iterable[Applied | str],
    *,
    strength: Positive = AVERAGE_SCORE,
    dexterity: Positive = AVERAGE_SCORE,
    ac: Signed | None = None,
    speed: Measure | None = None,
    benefits: bool = False,
    tables: Tables = BUILTIN,
) -> CombinedConditions:
    """What some conditions do together, to a creature whose usual scores, AC and speed are given."""
    applied = [applied] if isinstance(applied, str) else list(applied)
    given = [Applied.parse(str(item), tables) for item in applied if not is_loss(item)]
    # The table is long to read, and most fighters have no condition.
    ids, changes = stack([item.id for item in given], tables[ConditionTable]) if given else ((), ())
    active = {key: tables[ConditionTable].conditions[key] for key in ids}
    levels = {
        key: max((item.detail for item in given if item.id == key and isinstance(item.detail, int)), default=1)
        for key, entry in active.items()
        if entry.detail == "negative-levels"
    }

    sources = _own_terms(active, levels)
    for ability, points in losses(applied).items():
        target, per_point = _LOSS_REACHES.get(ability, (None, 1))
        if target and (change := -int(points / per_point)):
            sources[target].append(Term("ability-loss" if change < 0 else "ability-gain", change))
    strength = _change_score("strength", strength, active, sources)
    dexterity = _change_score("dexterity", dexterity, active, sources)
    loses_bonus = any(entry.loses_dexterity_bonus for entry in active.values())
    if loses_bonus and ability_modifier(dexterity) > 0:
        for target in ("ac_melee", "ac_ranged", "cmd"):
            sources[target].append(Term("dexterity-bonus", -ability_modifier(dexterity)))
    modifiers = Modifiers(*(sum(term.amount for term in sources[name]) for name in Modifiers.__struct_fields__))

    cannot = _ruled_out(action for entry in active.values() for action in entry.cannot)
    factor = Fraction(0 if "move" in cannot else prod(entry.speed for entry in active.values()))
    bleeds = (item.detail for item in given if item.id in active and isinstance(item.detail, Expression))
    return CombinedConditions(
        conditions=ids,
        changes=changes,
        modifiers=modifiers,
        sources={
            name: tuple(sources[name]) for name in (*_ABILITY_REACHES, *Modifiers.__struct_fields__) if sources[name]
        },
        strength=strength,
        dexterity=dexterity,
        loses_dexterity_bonus=loses_bonus,
        denies_dexterity_bonus=any(entry.denies_dexterity_bonus for entry in active.values()),
        ac=None if ac is None else ArmorClass(ac + modifiers.ac_melee, ac + modifiers.ac_ranged),
        speed=None if speed is None else speed * factor,
        speed_factor=factor,
        cannot=cannot,
        miss_chance=max((entry.miss_chance for entry in active.values()), default=0),
        concealment=max((entry.concealment for entry in active.values()), default=0),
        verbal_failure=max((entry.verbal_failure for entry in active.values()), default=0),
        concentration={key: entry.concentration for key, entry in active.items() if entry.concentration},
        negative_levels=sum(levels.values()),
        bleed=tuple(dict.fromkeys(bleeds)),
        benefits=benefits_of(ids, tables=tables) if benefits else None,
    )


def _reached(target: str) -> Iterator[str]:
    yield target
    for other in REACHES.get(target, ()):
        yield from _reached(other)


def _own_terms(active: Mapping[str, Condition], levels: Mapping[str, int]) -> defaultdict[str, list[Term]]:
    """What the conditions change by themselves, before any change of score is passed on."""
    amounts: dict[str, defaultdict[str, int]] = {key: defaultdict(int) for key in active}
    for key, entry in active.items():
        for target, amount in entry.modifiers.items():
            for name in _reached(target):
                amounts[key][name] += amount * levels.get(key, 1)
    for key, entry in active.items():
        for other in filter(active.__contains__, entry.overlaps):
            for name, amount in amounts[key].items():
                if amount < 0 and amounts[other][name] < 0:
                    amounts[other if amount < amounts[other][name] else key][name] = 0
    terms = defaultdict(list)
    for key, own in amounts.items():
        own["cmd"] += min(0, own["ac_melee"])
        for name, amount in own.items():
            if amount:
                terms[name].append(Term(key, amount))
    return terms


def _change_score(
    ability: Ability, usual: int, active: Mapping[str, Condition], sources: defaultdict[str, list[Term]]
) -> int:
    """The new score. Its terms, and those of all that its modifier reaches, go to `sources`."""
    score = usual + sum(term.amount for term in sources[ability])
    if zeroing := [key for key, entry in active.items() if ability in entry.zeroes]:
        score, sources[ability] = 0, [Term(zeroing[0], -usual)]
    elif score < 1:
        sources[ability].append(Term("least-score", 1 - score))
        score = 1
    if change := ability_modifier(score) - ability_modifier(usual):
        for name in _ABILITY_REACHES[ability]:
            sources[name].append(Term(ability, change))
    return score


def _ruled_out(actions: Iterable[Action]) -> tuple[Action, ...]:
    lost = set(actions)
    for action, others in RULES_OUT.items():
        if action in lost:
            lost.update(others)
    return tuple(action for action in get_args(Action) if action in lost)


Conditions = Iterable[Applied | str]


def combine(
    conditions: Conditions, tables: Tables, strength: int = AVERAGE_SCORE, dexterity: int = AVERAGE_SCORE
) -> CombinedConditions:
    """What `condition` gives, but remembered, since odds and repetitions run a rule many times."""
    return _combined((conditions,) if isinstance(conditions, str) else tuple(conditions), tables, strength, dexterity)


@lru_cache(maxsize=1024)
def _combined(
    conditions: tuple[Applied | str, ...], tables: Tables, strength: int, dexterity: int
) -> CombinedConditions:
    return condition(conditions, strength=strength, dexterity=dexterity, tables=tables)


def forbidding(effect: CombinedConditions, action: Action, tables: Tables) -> str | None:
    """The condition that rules an action out, if one does."""
    if action not in effect.cannot:
        return None
    # Naming a condition that another brought would explain less than naming that other.
    brought = {key for change in effect.changes if change.kind == "brings" for key in change.others}
    keys = sorted(effect.conditions, key=brought.__contains__)
    return next((key for key in keys if action in combine([key], tables).cannot), keys[0])


def effort_cost(effect: CombinedConditions, tables: Tables) -> int:
    """The hit points that an attack or a spell costs its author."""
    return tables[ConditionTable].figures.hit_points_lost if "disabled" in effect.conditions else 0
