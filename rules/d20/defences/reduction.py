"""What stands between damage and a creature's hit points, in both d20 games."""

from collections.abc import Collection, Sequence
from operator import itemgetter
from typing import Literal, get_args

from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.rolls import risk_roll
from meneuse.rules.d20.sheets.damage_types import ENERGIES, reductions
from meneuse.rules.d20.sheets.stat_block import Defences
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import LABELLED, Added, Term
from meneuse.tables import Count, Percent, Table, Tables

PHYSICAL = frozenset({"slashing", "piercing", "bludgeoning"})
# Damage of one of these types is no weapon's, whatever else it is.
WEAPONLESS = frozenset({*ENERGIES, "poison", "disease"})
Source = Literal["mundane", "magic", "force", "ghost-touch"]
_POINTS = itemgetter(1)


class DefencesTable(Table, frozen=True):
    ID = "pathfinder/defences"

    vulnerability_percent: Count
    saved_percent: Percent


def through(
    defences: Defences,
    damage: int,
    types: Collection[str],
    tables: Tables,
    *,
    shares: Sequence[tuple[str, int]] = (),
    nonlethal: bool = False,
    area: bool = False,
    earlier: Added | None = None,
) -> Added:
    """Immunity, then the `shares` in 100 that a save or a lack of body leave, reduction or resistance, vulnerability.

    With no `types`, only the shares count, and what a swarm adds to an `area`, which is no weapon.
    Reduction and resistance count once for a hit, so they lack what they took off an `earlier` part of those types.
    """
    terms, left = [Term("rolled", damage)], damage

    def count(source: str, amount: int) -> None:
        nonlocal left
        if amount := max(amount, -left):
            terms.append(Term(source, amount))
            left += amount

    spent = {term.source: -term.amount for term in earlier.terms} if earlier else {}
    felt = WEAPONLESS.intersection(types) or frozenset(types)
    physical = bool(felt) and felt.isdisjoint(WEAPONLESS)
    weapon, percents = physical and not area, dict(defences.percent)
    if _is_immune(defences, felt, weapon) or (nonlethal and "nonlethal" in defences.immune):
        count("immunity", -left)
    if weapon and percents:
        shares = [*shares, ("swarm", max((percents.get(kind, 100) for kind in felt & PHYSICAL), default=100))]
    for source, percent in shares:
        count(source, left * percent // 100 - left)
    reducing = [("reduction", reduction(defences, felt) if physical else 0)]
    resisting = [("resistance", max((points for key, points in defences.resist if key in felt), default=0))]
    pools: list[tuple[str, int]] = []
    for source, ward in ((LABELLED + own.label, own.magic) for own in defences.wards if own.magic):
        if ward.dr and physical:
            reducing.append((source, min(reduction(Defences(ward.dr), felt), ward.pool or damage)))
        elif ward.energy in felt and ward.halves:
            count(source, left // 2 - left)
        elif ward.energy in felt:
            (pools if ward.pool else resisting).append((source, ward.pool or ward.resist))
    # Of several defences only the best counts. A pool absorbs first, and a resistance stops only what it has over that.
    for stops in ([max(reducing, key=_POINTS)], [*pools[:1], max(resisting, key=_POINTS)]):
        before = left
        for source, points in stops:
            count(source, min(0, spent.get(source, 0) + before - left - points))
    whole = left  # two multipliers add up, and do not multiply each other
    if area:
        count("swarm", whole * percents.get("area", 100) // 100 - whole)
    if not felt.isdisjoint(defences.vulnerable):
        count("vulnerability", whole * tables[DefencesTable].vulnerability_percent // 100)
    return Added("damage", tuple(terms))


def reduction(defences: Defences, types: frozenset[str]) -> int:
    """The best damage reduction that a weapon of these types does not pass."""
    amounts = (one.amount for one in reductions(defences.dr) if not any(way <= types for way in one.passed_by))
    return max(amounts, default=0)


def _is_immune(defences: Defences, types: frozenset[str], weapon: bool) -> bool:
    """A weapon of two kinds strikes with the one that hurts."""
    kinds = types & WEAPONLESS or types & PHYSICAL
    if (weapon and "weapon-damage" in defences.immune) or ("positive" in kinds and not defences.harmed_by_positive):
        return True
    return bool(kinds) and kinds.issubset(defences.immune)


def is_ordered(felt: Added) -> bool:
    """Whether another order of those defences might have given another result."""
    return sum(term.source not in ("rolled", "immunity") for term in felt.terms) > 1


def check_source(source: Source) -> None:
    if source not in get_args(Source):
        raise RuleError("unknown-source", source=source)


def percent_taken(source: Source, tables: Tables) -> int:
    return {"mundane": 0, "magic": tables[ConditionTable].figures.incorporeal_percent}.get(source, 100)


def is_ignored(dice: Dice, source: Source, tables: Tables) -> bool:
    """Only in 3.5 is there such a chance, and so a roll."""
    return source == "magic" and risk_roll(dice, tables[ConditionTable].incorporeal_chance, "no-body")


def percent_felt(dice: Dice, source: Source, tables: Tables) -> int:
    return 0 if is_ignored(dice, source, tables) else percent_taken(source, tables)
