"""What the conditions and effects of both sides make of an attack, before any die is rolled."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.conditions.condition import (
    AVERAGE_SCORE,
    ArmorClass,
    CombinedConditions,
    Conditions,
    ability_modifier,
    combine,
    forbidding,
)
from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.sheets.stat_block import StatBlock
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Term
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.fight.effects import Boost
from meneuse.rules.fight.games_table import GamesTable
from meneuse.tables import Table, Tables

__all__ = ["GuardTable"]

Guard = Literal["ac", "touch", "cmd"]


class GuardTable(Table, frozen=True):
    ID = "pathfinder/guard"

    not_against_touch: tuple[str, ...]
    lost_with_dexterity: tuple[str, ...]
    in_cmd: tuple[str, ...]


def guarding(
    boosts: Sequence[Boost], guard: Guard, caught: bool, worn: Mapping[str, int], tables: Tables
) -> tuple[Term, ...]:
    """Someone `caught` has lost their Dexterity bonus. An effect adds only what it has over the `worn` of its type."""

    def counts(kind: str | None) -> bool:
        table = tables[GuardTable]
        if caught and kind in table.lost_with_dexterity:
            return False
        return kind in table.in_cmd if guard == "cmd" else guard == "ac" or kind not in table.not_against_touch

    def past_the_worn(boost: Boost) -> Boost:
        if boost.ac < 0 or boost.type not in worn or boost.type in tables[GamesTable].adding_types:
            return boost
        return replace(boost, ac=max(0, boost.ac - max(0, worn[boost.type or ""])))

    counted = (boost for boost in boosts if boost.ac and (boost.ac < 0 or counts(boost.type)))
    return stacked(map(past_the_worn, counted), "ac", tables)


NO_BLOCK = StatBlock()


class Matchup(Struct, frozen=True):
    """`vs_dexterity` is the target's usual score, and `vs_block` what its sheet says."""

    attacker: CombinedConditions
    target: CombinedConditions
    boosts: Sequence[Boost]
    vs_boosts: Sequence[Boost]
    vs_dexterity: int
    vs_block: StatBlock
    tables: Tables

    @property
    def miss_chance(self) -> int:
        return max(self.attacker.miss_chance, self.target.concealment)

    @property
    def allows_sneak(self) -> bool:
        """A miss chance is concealment."""
        return not self.miss_chance

    @property
    def bodiless(self) -> bool:
        return self.vs_block.incorporeal or "incorporeal" in self.target.conditions

    @property
    def source_matters(self) -> bool:
        """One incorporeal creature hurts another in full."""
        return self.bodiless and "incorporeal" not in self.attacker.conditions

    def has_vitals(self, source: str) -> bool:
        return not self.bodiless or source == "ghost-touch"

    def takes_criticals(self, source: str) -> bool:
        return self.has_vitals(source) and "critical-hits" not in self.vs_block.defences.immune

    def takes_precision(self, source: str) -> bool:
        return self.has_vitals(source) and "precision" not in self.vs_block.defences.immune

    def takes_sneak(self, source: str) -> bool:
        return self.allows_sneak and self.takes_precision(source)

    @property
    def can_be_flanked(self) -> bool:
        return "flanking" not in self.vs_block.defences.immune

    @property
    def exposed(self) -> bool:
        """Whether the target is open to sneak attacks and to a coup de grace."""
        return "helpless" in self.target.conditions and self.takes_sneak("mundane")

    @property
    def denies_dexterity(self) -> bool:
        return self.target.loses_dexterity_bonus or self.attacker.denies_dexterity_bonus

    @property
    def caught(self) -> bool:
        return self.denies_dexterity or self.target.dexterity == 0

    def attack_terms(self, modifier: str) -> tuple[Term, ...]:
        """`modifier` is `attack_melee`, `attack_ranged` or `cmb`."""
        return *self.attacker.sources.get(modifier, ()), *stacked(self.boosts, "attack", self.tables)

    def damage_terms(self, ranged: bool, flaws: tuple[Term, ...]) -> tuple[Term, ...]:
        own = self.attacker.sources.get("damage_ranged" if ranged else "damage_melee", ())
        return *own, *stacked(self.boosts, "damage", self.tables), *flaws

    def guard_terms(self, guard: Guard, ranged: bool = False) -> tuple[Term, ...]:
        terms = self.target.sources.get("cmd" if guard == "cmd" else "ac_ranged" if ranged else "ac_melee", ())
        if self.caught and self.vs_block.off_guard is not None:
            others = (term for term in terms if term.source not in ("dexterity", "dexterity-bonus"))
            terms = (*others, *self._off_guard(self.vs_block.off_guard))
        elif self.attacker.denies_dexterity_bonus and not self.target.loses_dexterity_bonus:
            terms += (Term("dexterity-bonus", -max(0, ability_modifier(self.target.dexterity))),)
        effects = guarding(self.vs_boosts, guard, self.caught, dict(self.vs_block.worn), self.tables)
        return *(term for term in terms if term.amount), *effects

    def _off_guard(self, lost: int) -> tuple[Term, ...]:
        """A flat-footed AC may keep the Dexterity bonus, by uncanny dodge, which does nothing for the stunned."""
        usual, now = ability_modifier(self.vs_dexterity), ability_modifier(self.target.dexterity)
        entries = self.tables[ConditionTable].conditions
        worse = (entries[key] for key in self.target.conditions if key != "flat-footed")
        if any(entry.loses_dexterity_bonus or "dexterity" in entry.zeroes for entry in worse):
            lost = max(lost, usual)
        kept = max(0, usual - max(0, lost))
        return Term("dexterity-bonus", -lost), Term("dexterity", min(kept, now) - min(kept, usual))


def matchup(
    conditions: Conditions,
    strength: int,
    dexterity: int,
    vs_conditions: Conditions,
    vs_dexterity: int,
    tables: Tables,
    boosts: Sequence[Boost] = (),
    vs_boosts: Sequence[Boost] = (),
    vs_block: StatBlock = NO_BLOCK,
    vs_strength: int = AVERAGE_SCORE,
) -> Matchup:
    attacker = combine(conditions, tables, strength, dexterity)
    target = combine(vs_conditions, tables, vs_strength, vs_dexterity)
    if cause := forbidding(attacker, "attack", tables):
        raise RuleError("cannot-attack", condition=cause)
    return Matchup(attacker, target, boosts, vs_boosts, vs_dexterity, vs_block, tables)


def guard_change(
    conditions: Conditions,
    dexterity: int | None,
    boosts: Sequence[Boost],
    block: StatBlock,
    guard: Guard,
    tables: Tables,
) -> ArmorClass:
    """What someone's own conditions and effects add to one of its ACs, whoever attacks it."""
    score = AVERAGE_SCORE if dexterity is None else max(1, dexterity)
    sides = matchup((), AVERAGE_SCORE, AVERAGE_SCORE, conditions, score, tables, (), boosts, block)
    return ArmorClass(*(sum(term.amount for term in sides.guard_terms(guard, ranged)) for ranged in (False, True)))


def weapon_flaws(broken: bool, tables: Tables) -> tuple[Term, ...]:
    return (Term("broken", tables[ConditionTable].figures.broken_weapon),) if broken else ()
