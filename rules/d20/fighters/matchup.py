"""Two fighters face to face: what their conditions and effects make of an attack, before any die is rolled."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.abilities import is_loss
from meneuse.rules.d20.conditions.condition import (
    AVERAGE_SCORE,
    CombinedConditions,
    Conditions,
    ability_modifier,
    forbidding,
)
from meneuse.rules.d20.conditions.table import Action, ConditionTable
from meneuse.rules.d20.fighters.fighter import NOBODY, Contender, Fighter, bearer_of, usual_score
from meneuse.rules.d20.sheets.stat_block import NIMBLE, NO_STAT_BLOCK, Defences, StatBlock
from meneuse.rules.d20.traits.trait import Facing
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import ArmorClass, Term
from meneuse.rules.fight.boosts import against, magic_of, stacked
from meneuse.rules.fight.effects import Boost
from meneuse.rules.fight.games_table import GamesTable
from meneuse.tables import Table, Tables

Guard = Literal["ac", "touch", "cmd"]
_REFUSALS: dict[Action, str] = {
    "attack": "cannot-attack",
    "charge": "cannot-charge",
    "full-round-action": "cannot-full-attack",
}
# It stands for the side that a line does not name.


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
        return (
            kind in (*table.in_cmd, "size") if guard == "cmd" else guard == "ac" or kind not in table.not_against_touch
        )

    def past_the_worn(boost: Boost) -> Boost:
        if boost.ac < 0 or boost.type not in worn or boost.type in tables[GamesTable].adding_types:
            return boost
        return replace(boost, ac=max(0, boost.ac - max(0, worn[boost.type or ""])))

    boosts = _for_maneuvers(boosts) if guard == "cmd" else boosts
    counted = (boost for boost in boosts if boost.ac and (boost.ac < 0 or counts(boost.type)))
    return stacked(map(past_the_worn, counted), "ac", tables)


def _for_maneuvers(boosts: Sequence[Boost]) -> list[Boost]:
    """Size counts the other way round."""
    return [replace(own, attack=-own.attack, ac=-own.ac) if own.magic and own.magic.larger else own for own in boosts]


class Matchup(Struct, frozen=True, dict=True):
    """All of both sides that bears on an attack. Their hit points do not, so equal matchups share their blows.

    `conditions` and `boosts` are the attacker's, and those that begin with `vs_` are the target's.
    The attacker may be `inside` a target that has swallowed it. Some of its boosts count only `in_melee`.
    """

    tables: Tables
    attacker: Fighter = NOBODY
    conditions: tuple[str, ...] = ()
    boosts: tuple[Boost, ...] = ()
    target: Fighter = NOBODY
    vs_conditions: tuple[str, ...] = ()
    vs_boosts: tuple[Boost, ...] = ()
    inside: bool = False
    in_melee: tuple[Boost, ...] = ()

    @cached_property
    def attacker_state(self) -> CombinedConditions:
        return self.attacker.under(
            self.conditions + ("incorporeal",) * self.attacker.stat_block.incorporeal, self.tables
        )

    @cached_property
    def target_state(self) -> CombinedConditions:
        conditions = self.vs_conditions
        if self.target.stat_block.keeps_dexterity:
            conditions = tuple(text for text in conditions if text != "flat-footed")
        return self.target.under(conditions, self.tables)

    def reversed(self) -> "Matchup":
        return Matchup(
            self.tables, self.target, self.vs_conditions, self.vs_boosts, self.attacker, self.conditions, self.boosts
        )

    def require(self, *actions: Action) -> None:
        """Refuse an attack, a charge or a full attack that the attacker's conditions rule out."""
        for action in actions:
            if cause := forbidding(self.attacker_state, action, self.tables):
                raise RuleError(_REFUSALS[action], condition=cause)

    @cached_property
    def defences(self) -> Defences:
        return self.target.stat_block.defences.under(self.vs_boosts)

    @property
    def miss_chance(self) -> int:
        return self.miss_chance_at(ranged=False)

    def miss_chance_at(self, ranged: bool) -> int:
        """A fog hides those inside it from everyone, and everyone from them."""
        ours, theirs = magic_of(self.boosts), magic_of(self.vs_boosts)
        if any(magic.sure for magic in ours):
            return 0
        outlined = any("concealment" in magic.immune for magic in theirs)
        chances = [magic.miss_chance for magic in theirs if magic.fog or not outlined]
        chances += [magic.fog if ranged else magic.miss_chance for magic in (*ours, *theirs) if magic.fog]
        return max(self.attacker_state.miss_chance, self.target_state.concealment, *chances)

    @property
    def images(self) -> Boost | None:
        """The effect that gives the target doubles, if the attacker can see them."""
        found = next((boost for boost in self.vs_boosts if boost.magic and boost.magic.images), None)
        return None if found and ("see" in self.attacker_state.cannot or self.target_state.concealment) else found

    @property
    def allows_sneak(self) -> bool:
        """A miss chance is concealment."""
        return not self.miss_chance

    @property
    def bodiless(self) -> bool:
        return self.target.stat_block.incorporeal or "incorporeal" in self.target_state.conditions

    @property
    def source_matters(self) -> bool:
        """One incorporeal creature hurts another in full."""
        return self.bodiless and "incorporeal" not in self.attacker_state.conditions

    def has_vitals(self, source: str) -> bool:
        return not self.bodiless or source == "ghost-touch"

    def takes_criticals(self, source: str) -> bool:
        return self.has_vitals(source) and "critical-hits" not in self.target.stat_block.defences.immune

    def takes_precision(self, source: str) -> bool:
        return self.has_vitals(source) and "precision" not in self.target.stat_block.defences.immune

    def takes_sneak(self, source: str) -> bool:
        return self.allows_sneak and self.takes_precision(source)

    @property
    def can_be_flanked(self) -> bool:
        """A rogue has a die of sneak attack for each two levels, and no more levels than Hit Dice."""
        level = 2 * int((self.attacker.stat_block.sneak or "0").partition("d")[0])
        outwits = min(level, self.attacker.hd or level) >= self.target.stat_block.flanked_from_level
        return outwits and "flanking" not in self.target.stat_block.defences.immune

    @property
    def _is_unseen(self) -> bool:
        return self.attacker_state.denies_dexterity_bonus and not self.target.stat_block.keeps_dexterity

    @property
    def exposed(self) -> bool:
        """Whether the target is open to sneak attacks and to a coup de grace."""
        return "helpless" in self.target_state.conditions and self.takes_sneak("mundane")

    @property
    def denies_dexterity(self) -> bool:
        return self.target_state.loses_dexterity_bonus or self._is_unseen

    @property
    def caught(self) -> bool:
        return self.denies_dexterity or self.target_state.dexterity == 0

    def attack_terms(self, modifier: str) -> tuple[Term, ...]:
        """`modifier` is `attack_melee`, `attack_ranged` or `cmb`."""
        boosts = _for_maneuvers(self.boosts) if modifier == "cmb" else self.boosts
        return *self.attacker_state.sources.get(modifier, ()), *stacked(boosts, "attack", self.tables)

    def maneuver_terms(self, size: str | None, grapples: bool) -> list[Term]:
        """What changes the attacker's CMB. Being held hinders every manoeuvre but the grapple itself."""
        terms = [term for term in self.attack_terms("cmb") if not (grapples and term.source == "grappled")]
        if size not in NIMBLE:
            return terms
        slower = ability_modifier(self.attacker_state.dexterity) - ability_modifier(usual_score(self.attacker.dex))
        return [term for term in (*terms, Term("dexterity", slower)) if term.amount and term.source != "strength"]

    def damage_terms(self, ranged: bool, flaws: tuple[Term, ...]) -> tuple[Term, ...]:
        own = self.attacker_state.sources.get("damage_ranged" if ranged else "damage_melee", ())
        return *own, *stacked(self.boosts, "damage", self.tables), *flaws

    def guard_terms(self, guard: Guard, ranged: bool = False) -> tuple[Term, ...]:
        terms = self.target_state.sources.get("cmd" if guard == "cmd" else "ac_ranged" if ranged else "ac_melee", ())
        if self.caught and self.target.stat_block.off_guard is not None:
            others = (term for term in terms if term.source not in ("dexterity", "dexterity-bonus"))
            terms = (*others, *self._off_guard(self.target.stat_block.off_guard))
        elif self._is_unseen and not self.target_state.loses_dexterity_bonus:
            terms += (Term("dexterity-bonus", -max(0, ability_modifier(self.target_state.dexterity))),)
        boosts = against(self.vs_boosts, self.attacker.stat_block.kinds)
        effects = guarding(boosts, guard, self.caught, dict(self.target.stat_block.worn), self.tables)
        return *(term for term in terms if term.amount), *effects

    def _off_guard(self, lost: int) -> tuple[Term, ...]:
        """A flat-footed AC may keep the Dexterity bonus, by uncanny dodge, which does nothing for the stunned."""
        usual, now = ability_modifier(usual_score(self.target.dex)), ability_modifier(self.target_state.dexterity)
        entries = self.tables[ConditionTable].conditions
        worse = (entries[key] for key in self.target_state.conditions if key != "flat-footed")
        if any(entry.loses_dexterity_bonus or "dexterity" in entry.zeroes for entry in worse):
            lost = max(lost, usual)
        kept = max(0, usual - max(0, lost))
        return Term("dexterity-bonus", -lost), Term("dexterity", min(kept, now) - min(kept, usual))


def matchup(
    attacker: Contender,
    defender: Contender,
    tables: Tables,
    conditions: Conditions | None = None,
    vs_conditions: Conditions | None = None,
) -> Matchup:
    """Between two fighters as they stand. Conditions that are given replace their own, but for lost abilities."""

    def side(one: Contender, instead: Conditions | None) -> tuple[Fighter, tuple[str, ...], tuple[Boost, ...]]:
        if instead is None:
            return one.fighter, one.counted, one.health.boosts
        given = _texts(instead)
        lost = (text for text in one.counted if is_loss(text) and text not in given)
        return one.fighter, (*given, *lost), one.health.boosts

    sides = Matchup(tables, *side(attacker, conditions), *side(defender, vs_conditions))
    if (hold := attacker.health.lingering.hold_of(defender.name)) and hold.ac is not None:
        block = replace(sides.target.stat_block, touch=hold.ac, off_guard=0)
        belly = replace(sides.target, ac=hold.ac, dex=None, stat_block=block)
        sides = replace(sides, target=belly, vs_conditions=(), vs_boosts=(), inside=True)
    elif _wrestle(attacker, defender, tables):
        sides = replace(sides, vs_conditions=tuple(text for text in sides.vs_conditions if text != "grappled"))
    for facing in _facings(attacker, defender):
        block = sides.target.stat_block
        if facing.ignores_reduction:
            block = replace(block, defences=replace(block.defences, dr=""))
            sides = replace(sides, vs_boosts=tuple(own for own in sides.vs_boosts if not (own.magic and own.magic.dr)))
        boost = replace(facing.boost, type=None)
        sides = replace(sides, boosts=(*sides.boosts, boost), target=replace(sides.target, stat_block=block))
        sides = replace(sides, in_melee=(*sides.in_melee, boost)) if facing.in_melee else sides
    for facing in _facings(defender, attacker):
        sides = replace(sides, vs_boosts=(*sides.vs_boosts, facing.boost))
    return sides


def _wrestle(one: Contender, foe: Contender, tables: Tables) -> bool:
    """Whether they grapple each other, in a game where that costs its Dexterity bonus against all others."""
    hold = one.health.lingering.hold_of(foe.name) or foe.health.lingering.hold_of(one.name)
    return bool(hold and hold.conditions and tables[ConditionTable].conditions["grappled"].loses_dexterity_bonus)


def _facings(one: Contender, foe: Contender) -> list[Facing]:
    """What its traits make of that foe alone, which they can know only by a mark."""
    traits = one.fighter.at("facing") if one.health.lingering.marks else ()
    return [facing for trait in traits if (facing := trait.facing(bearer_of(one), bearer_of(foe)))]


def line_matchup(
    tables: Tables,
    conditions: Conditions = (),
    strength: int = AVERAGE_SCORE,
    dexterity: int = AVERAGE_SCORE,
    vs_conditions: Conditions = (),
    vs_dexterity: int = AVERAGE_SCORE,
    boosts: Sequence[Boost] = (),
    vs_boosts: Sequence[Boost] = (),
    vs_block: StatBlock = NO_STAT_BLOCK,
    vs_strength: int = AVERAGE_SCORE,
    block: StatBlock = NO_STAT_BLOCK,
    ac: int | None = 0,
) -> Matchup:
    """Between two fighters who are made of a line's options, and of their stat blocks if they have any."""
    # The line's bonus and damage are for these scores, whichever ones the sheet's attacks were printed for.
    attacker = Fighter("", strength=strength, dex=dexterity, stat_block=replace(block, strength=None, dex=None))
    target = Fighter("", strength=vs_strength, dex=vs_dexterity, ac=ac, stat_block=vs_block)
    return Matchup(tables, attacker, _texts(conditions), tuple(boosts), target, _texts(vs_conditions), tuple(vs_boosts))


def _texts(conditions: Conditions) -> tuple[str, ...]:
    return (conditions,) if isinstance(conditions, str) else tuple(map(str, conditions))


def guard_change(
    fighter: Fighter, conditions: tuple[str, ...], boosts: tuple[Boost, ...], guard: Guard, tables: Tables
) -> ArmorClass:
    """What someone's own conditions and effects add to one of its ACs, whoever attacks it."""
    sides = Matchup(tables, target=fighter, vs_conditions=conditions, vs_boosts=boosts)
    return ArmorClass(*(sum(term.amount for term in sides.guard_terms(guard, ranged)) for ranged in (False, True)))


def without_scores(terms: tuple[Term, ...]) -> tuple[Term, ...]:
    """For a rule that counts a change of Strength or of Dexterity in its own way."""
    return tuple(term for term in terms if term.source not in ("strength", "dexterity"))


def weapon_flaws(broken: bool, tables: Tables) -> tuple[Term, ...]:
    return (Term("broken", tables[ConditionTable].figures.broken_weapon),) if broken else ()
