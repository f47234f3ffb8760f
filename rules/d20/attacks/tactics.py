"""From two fighters and how one attacks, to the blows that it will strike."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from meneuse.rules.d20.attacks.arms import Arm, Quality, Routine, Weapons, arm_of, chosen
from meneuse.rules.d20.attacks.blow import Blow
from meneuse.rules.d20.attacks.edition import NO_THREAT, Edition, Stance
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier, forbidding
from meneuse.rules.d20.conditions.table import Action
from meneuse.rules.d20.defences.incorporeal import Source, check_source, incorporeal
from meneuse.rules.d20.defences.reduction import PHYSICAL, reduction
from meneuse.rules.d20.fighters.fighter import Fighter
from meneuse.rules.d20.fighters.matchup import matchup, weapon_flaws
from meneuse.rules.d20.sheets.creature_types import CreatureTypesTable
from meneuse.rules.d20.sheets.damage_types import reductions
from meneuse.rules.d20.sheets.stat_block import Defences, StatBlock
from meneuse.rules.d20.sheets.strike import Extra, Strike
from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.effects import Boost
from meneuse.tables import Count, Positive, Signed, Table, Tables

__all__ = ["TacticsTable"]

Heft = Literal["light", "one-handed", "two-handed", "natural", "mighty", "secondary", "touch"]


class TacticsTable(Table, frozen=True):
    ID = "pathfinder/tactics"

    flanking: Signed
    nonlethal: Signed
    two_handed_strength_percent: Count
    least_power: Count
    bab_per_power: Positive
    power: dict[Heft, Count]
    enhancement: dict[Quality, Positive]
    weapons: Weapons = field(default_factory=dict)


class Tactics(Struct, frozen=True, kw_only=True):
    """As `exchange` takes them, with the numbers of its game."""

    edition: Edition
    table: type[TacticsTable]
    stances: tuple[tuple[str, Stance], ...] = ()
    modifier: int = 0
    weapon: str | None = None
    ranged: bool = False
    full: bool = False
    flanking: bool = False
    touch: bool = False
    flat_footed: bool = False
    power: int = 0
    nonlethal: bool = False
    sneak: Expression | str | None = None
    broken: bool = False
    source: Source | None = None


class Stand(Struct, frozen=True):
    """All of one side that bears on a blow. Its hit points do not."""

    fighter: Fighter
    conditions: tuple[str, ...]
    boosts: tuple[Boost, ...]


def weapon_types(wielder: StatBlock, strike: Strike, arm: Arm, table: TacticsTable) -> frozenset[str]:
    """A name that no table has is a part of the body, unless its numbers are those of a weapon."""
    enhanced = (key for key, least in table.enhancement.items() if arm.enhancement >= least)
    types = {"weapon", *arm.types, *wielder.nature.strikes_as, *enhanced}
    like_a_weapon = strike.ranged or arm.types or arm.enhancement or len(set(strike.bonuses)) > 1
    if arm.grip == "natural" or "unarmed" in arm.types or (arm.grip is None and not like_a_weapon):
        own = reductions(wielder.defences.dr)
        types |= {"magic", "epic"} & {key for one in own for way in one.passed_by for key in way}
    return frozenset(types | {"magic"} if "epic" in types else types)


class Plan:
    """It begins the record of an exchange."""

    def __init__(self, attacker: Stand, target: Stand, tactics: Tactics, tables: Tables) -> None:
        self.attacker, self.target, self.tactics, self.tables = attacker.fighter, target.fighter, tactics, tables
        self.sides = matchup(
            attacker.conditions + ("incorporeal",) * attacker.fighter.stat_block.incorporeal,
            _score(attacker.fighter.strength),
            _score(attacker.fighter.dex),
            target.conditions + ("flat-footed",) * tactics.flat_footed,
            _score(target.fighter.dex),
            tables,
            attacker.boosts,
            target.boosts,
            target.fighter.stat_block,
        )
        self.routine, first = chosen(attacker.fighter, tactics.weapon, tactics.ranged)
        self.strikes: Routine = self.routine if tactics.full else (first,)
        self._check()
        blows = tuple(blow for strike in self.strikes for blow in self._blows(strike))
        self.blows = blows if tactics.full else blows[:1]

    @cached_property
    def table(self) -> TacticsTable:
        return self.tables[self.tactics.table]

    def arm(self, strike: Strike) -> Arm:
        """A double weapon that strikes with both ends is a one-handed weapon, then a light one."""
        arm = arm_of(strike.name, self.tables, self.table.weapons)
        if "double" not in arm.types:
            return arm
        ends = [one for one in self.routine if "double" in arm_of(one.name, self.tables, self.table.weapons).types]
        if sum(one.count for one in ends) < 2:
            return arm
        return replace(arm, grip="one-handed" if strike is ends[0] else "light")

    def _check(self) -> None:
        tactics, charge = self.tactics, "charge" in dict(self.tactics.stances)
        check_source(tactics.source or "mundane")
        if charge and tactics.full:
            raise RuleError("full-charge")
        actions: dict[Action, bool] = {"full-round-action": tactics.full, "charge": charge}
        for action in filter(actions.__getitem__, actions):
            if cause := forbidding(self.sides.attacker, action, self.tables):
                raise RuleError("cannot-charge" if action == "charge" else "cannot-full-attack", condition=cause)
        melee = {"flanking": tactics.flanking, "charge": charge, "power": tactics.power}
        melee["nonlethal"] = tactics.nonlethal and not self.strikes[0].nonlethal
        if all(strike.ranged for strike in self.strikes) and (name := next(filter(melee.get, melee), None)):
            raise RuleError("melee-only", name=name, found=self.strikes[0].name)
        if tactics.flat_footed and self.target.stat_block.off_guard is None and self.target.dex is None:
            raise RuleError("lacks-key", found=self.target.name, key="flat_footed")

    def _blows(self, strike: Strike) -> Iterator[Blow]:
        tactics, sides, edition = self.tactics, self.sides, self.tactics.edition
        flaws = weapon_flaws(tactics.broken, self.tables)
        types = self._types(strike)
        source: Source = "ghost-touch" if "ghost-touch" in types else "magic" if "magic" in types else "mundane"
        if sides.bodiless and not types:
            source = "magic"
        reaching = self.tables[CreatureTypesTable].reach_the_incorporeal if sides.source_matters else ()
        source = tactics.source or ("force" if strike.type in reaching else source)
        threat = edition.threat if tactics.broken else min(strike.threat, edition.threat)
        multiplier = edition.multiplier if tactics.broken or strike.multiplier == 2 else strike.multiplier
        usual = *self._strength(strike), *_scoreless(sides.damage_terms(strike.ranged, flaws))
        burst = tuple(Extra(dice, energy) for energy, dice in self.arm(strike).bursts for _ in range(multiplier - 1))
        multiplier = multiplier if sides.takes_criticals(source) else 1
        to_hit = tuple(term for term in (*self._to_hit(strike), *flaws) if term.amount)
        for place, bonus in enumerate(strike.swings or (None,)):
            # Of two like weapons, the second to strike at a bonus is in the off hand.
            power = self._power(strike, strike.count > 1 and bonus in strike.swings[:place])
            modifiers = tuple(term for term in (*usual, *power) if term.amount) if strike.bonuses else ()
            yield Blow(
                strike=strike,
                to_hit=None if bonus is None else Added("attack-bonus", (Term("base", bonus), *to_hit)),
                ac=self._ac(strike),
                threat=threat if strike.damage and (multiplier > 1 or burst) else NO_THREAT,
                multiplier=multiplier,
                miss_chance=sides.miss_chance,
                modifiers=modifiers,
                sneak=tactics.sneak if sides.takes_sneak(source) else None,
                extras=tuple(one for one in strike.extras if one.type != "precision" or sides.takes_precision(source)),
                burst=burst,
                reaching=reaching,
                types=frozenset({strike.type}) if strike.type else types,
                nonlethal=strike.nonlethal or tactics.nonlethal,
                percent=incorporeal(0, source, tables=self.tables).percent if sides.source_matters else 100,
                source=source if sides.source_matters else "force",
                unsure=self._is_unsure(strike, types, modifiers),
                defences=self.target.stat_block.defences,
                edition=edition,
                tables=self.tables,
            )

    def _to_hit(self, strike: Strike) -> Iterator[Term]:
        tactics, effect = self.tactics, self.sides.attacker
        yield Term("modifier", tactics.modifier)
        yield from (Term(name, stance.attack) for name, stance in tactics.stances)
        if strike.ranged:
            yield Term("dexterity", ability_modifier(effect.dexterity) - self._printed("dex"))
        else:
            yield Term("flanking", tactics.flanking and self.sides.can_be_flanked and self.table.flanking)
            yield Term("power", -tactics.power)
            yield Term("nonlethal", tactics.nonlethal and not strike.nonlethal and self.table.nonlethal)
            yield Term("strength", ability_modifier(effect.strength) - self._printed("strength"))
        yield from _scoreless(self.sides.attack_terms("attack_ranged" if strike.ranged else "attack_melee"))

    def _ac(self, strike: Strike) -> Added:
        touch = self.tactics.touch or strike.touch
        ac = self.target.stat_block.touch if touch else self.target.ac
        if ac is None and strike.bonuses:
            raise RuleError("lacks-key", found=self.target.name, key="touch" if touch else "ac")
        terms = self.sides.guard_terms("touch" if touch else "ac", strike.ranged)
        return Added("touch-ac" if touch else "ac", (Term("base", ac or 0), *terms))

    def _printed(self, score: str) -> int:
        """The modifier that the sheet's attacks hold."""
        printed = getattr(self.attacker.stat_block, score)
        return ability_modifier(_score(getattr(self.attacker, score) if printed is None else printed))

    def _strength(self, strike: Strike) -> Iterator[Term]:
        now, printed = ability_modifier(self.sides.attacker.strength), self._printed("strength")
        if now == printed or strike.type or (strike.touch and self.arm(strike).grip is None):
            return
        arm = self.arm(strike)
        if arm.grip == "two-handed" and not strike.ranged:
            now, printed = (int(one * self.table.two_handed_strength_percent / 100) for one in (now, printed))
        elif arm.grip == "bow":
            most = printed if "composite" in arm.types else 0
            now, printed = min(now, most), min(printed, most)
        elif arm.grip == "crossbow" or (strike.ranged and arm.grip is None):
            return
        yield Term("strength", now - printed)

    def _power(self, strike: Strike, repeated: bool) -> Iterator[Term]:
        if not self.tactics.power or strike.ranged:
            return
        grip = self.arm(strike).grip
        hefts: list[Heft] = [grip if grip in ("light", "two-handed", "natural") else "one-handed"]
        if grip == "natural" and self._is_mighty(strike):
            hefts = ["mighty"]
        off_hand = repeated and grip in ("light", "one-handed")
        if off_hand and "double" in self.arm(strike).types:
            hefts = ["light"]
        if off_hand or self._is_secondary(strike):
            hefts.append("secondary")
        if self.tactics.touch or strike.touch:
            hefts.append("touch")
        yield Term("power", self.tactics.power * min(self.table.power.get(heft, 0) for heft in hefts))

    def _is_mighty(self, strike: Strike) -> bool:
        """Its printed damage shows it."""
        added, strength = (strike.damage or "").partition("+")[2], self._printed("strength")
        return added.isdigit() and strength < int(added) == strength * self.table.two_handed_strength_percent // 100

    def _is_secondary(self, strike: Strike) -> bool:
        """An off hand, a natural attack beside a weapon, or one whose bonus is well below the routine's best."""
        held = [one for one in self.routine if self.arm(one).grip not in ("natural", None)]
        if strike in held:
            return strike is not held[0]
        best = max(max(one.bonuses, default=0) for one in self.routine)
        return self.arm(strike).grip == "natural" and (bool(held) or max(strike.bonuses, default=0) < best - 1)

    def _types(self, strike: Strike) -> frozenset[str]:
        """Empty for a touch that is no weapon's. With nothing that they could pass, no table is read."""
        defences = self.target.stat_block.defences
        if defences == Defences() and not self.sides.bodiless:
            return frozenset()
        arm = self.arm(strike)
        if strike.touch and arm.grip is None:
            return frozenset()
        magic = self.tactics.source in ("magic", "force", "ghost-touch")
        return weapon_types(self.attacker.stat_block, strike, arm, self.table).union(["magic"] * magic)

    def _is_unsure(self, strike: Strike, types: frozenset[str], modifiers: tuple[Term, ...]) -> bool:
        defences = self.target.stat_block.defences
        if types and types.isdisjoint(PHYSICAL) and not strike.type:
            if reduction(defences, types | PHYSICAL) < reduction(defences, types):
                return True
            if self.arm(strike).grip is None and reduction(defences, types) < reduction(
                defences, types - {"magic", "epic"}
            ):
                return not self.arm(strike).enhancement
            if not PHYSICAL.isdisjoint((*defences.immune, *defences.vulnerable, *dict(defences.percent))):
                return True
        return any(term.source in ("strength", "power") for term in modifiers) and self.arm(strike).grip is None


# Odds, repetitions and whole fights strike the same blows many times.
planned = lru_cache(maxsize=1024)(Plan)


def _score(score: int | None) -> int:
    return AVERAGE_SCORE if score is None else max(1, score)


def _scoreless(terms: tuple[Term, ...]) -> Iterator[Term]:
    """What scores change is counted from the sheet's."""
    return (term for term in terms if term.source not in ("strength", "dexterity"))
