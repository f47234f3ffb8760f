"""From two fighters and how one attacks, to the blows that it will strike."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct, field
from msgspec.structs import replace

from meneuse.rules.d20.attacks.arms import Arm, Quality, Routine, Weapons, arm_in, chosen, has_attacks
from meneuse.rules.d20.attacks.blow import AnnouncedBlow, Blow, Edition, Stance
from meneuse.rules.d20.conditions.condition import ability_modifier
from meneuse.rules.d20.defences.reduction import PHYSICAL, Source, check_source, percent_taken, reduction
from meneuse.rules.d20.fighters.fighter import usual_score
from meneuse.rules.d20.fighters.matchup import Matchup, weapon_flaws, without_scores
from meneuse.rules.d20.rolls import NO_THREAT
from meneuse.rules.d20.sheets.creature_types import CreatureTypesTable
from meneuse.rules.d20.sheets.damage_types import reductions
from meneuse.rules.d20.sheets.stat_block import NO_DEFENCES, StatBlock
from meneuse.rules.d20.sheets.strike import Extra, Strike
from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.boosts import magic_of
from meneuse.tables import Count, Positive, Signed, Table

Heft = Literal["light", "one-handed", "two-handed", "natural", "mighty", "secondary", "touch"]
_NOT_ITS_OWN = ("modifier", "flanking")


class TacticsTable(Table, frozen=True):
    ID = "pathfinder/tactics"

    flanking: Signed
    nonlethal: Signed
    two_handed_strength_percent: Count
    least_power: Count
    bab_per_power: Positive
    power: dict[Heft, Count]
    enhancement: dict[Quality, Positive]
    larger: dict[str, str]
    weapons: Weapons = field(default_factory=dict)


class LineWeapon(Struct, frozen=True):
    """A weapon that a line describes, in place of a sheet's. A critical that is None is the game's usual one."""

    strike: Strike
    arm: Arm
    threat: int | None
    multiplier: int | None


class Tactics(Struct, frozen=True, kw_only=True):
    """How an attack is made. `weapon` names one of the attacker's own attacks, or else describes another.

    `qualities` are what else that weapon counts as against damage reduction. An attack that `aims` has the attacker's
    own sneak attack, one that is `plain` has no riders, and a grab may be with `one_limb`. `rakes` stand in place of
    its routine. The last four fields come of feats: see `Feat`.
    """

    edition: Edition
    stances: tuple[tuple[str, Stance], ...] = ()
    modifier: int = 0
    weapon: str | LineWeapon | None = None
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
    qualities: tuple[str, ...] = ()
    announced: AnnouncedBlow | None = None
    aims: bool = True
    plain: bool = False
    one_limb: bool = False
    rakes: bool = False
    damage: tuple[tuple[Term, bool], ...] = ()
    dice: int = 0
    shots: int = 0
    arrows: int = 1

    @property
    def ac_changes(self) -> tuple[Term, ...]:
        """What the stances do to the attacker's own AC."""
        return tuple(Term(name, stance.ac) for name, stance in self.stances)


def weapon_types(wielder: StatBlock, strike: Strike, arm: Arm, table: TacticsTable) -> frozenset[str]:
    """All that a strike is to damage reduction.

    A name that no table has counts as a part of the body, unless its numbers are those of a weapon.
    """
    enhanced = (key for key, least in table.enhancement.items() if arm.enhancement >= least)
    types = {"weapon", *arm.types, *wielder.nature.strikes_as, *enhanced}
    like_a_weapon = strike.ranged or arm.types or arm.enhancement or len(set(strike.bonuses)) > 1
    if arm.grip == "natural" or "unarmed" in arm.types or (arm.grip is None and not like_a_weapon):
        own = reductions(wielder.defences.dr)
        types |= {"magic", "epic"} & {key for one in own for way in one.passed_by for key in way}
    return frozenset(types | {"magic"} if "epic" in types else types)


class Plan:
    """The blows that one fighter will strike at another. Every attack has such a plan, which begins its record.

    One that is `resumed` goes on with an attack whose first blows have changed either side.
    """

    def __init__(self, sides: Matchup, tactics: Tactics, resumed: bool = False) -> None:
        if tactics.flat_footed:
            sides = replace(sides, vs_conditions=(*sides.vs_conditions, "flat-footed"))
        sides.require("attack")
        self.sides, self.tactics = sides, tactics
        self.attacker, self.target, self.tables = sides.attacker, sides.target, sides.tables
        self.routine: Routine
        if tactics.rakes:
            self.routine, first = self.attacker.stat_block.rakes, self.attacker.stat_block.rakes[0]
        elif isinstance(tactics.weapon, LineWeapon):
            self.routine, first = (tactics.weapon.strike,), tactics.weapon.strike
        elif tactics.announced and not (tactics.weapon or has_attacks(self.attacker.stat_block, tactics.ranged)):
            first = Strike(name="", bonuses=(0,), ranged=tactics.ranged)
            self.routine = (first,)
        else:
            self.routine, first = chosen(self.attacker, tactics.weapon, tactics.ranged)
        if first.ranged and sides.in_melee:
            self.sides = replace(sides, boosts=tuple(boost for boost in sides.boosts if boost not in sides.in_melee))
        charged = self._charged(first)
        self.routine, whole = charged or self.routine, tactics.full or tactics.rakes or charged
        self.strikes = self.routine if whole else (first,)
        if not resumed:
            self._check()
        blows = tuple(blow for strike in self.strikes for blow in self._blows(strike))
        if tactics.shots or tactics.arrows > 1:
            shot = next(place for place, blow in enumerate(blows) if blow.strike.ranged)
            first_shots = replace(blows[shot], arrows=tactics.arrows), *[blows[shot]] * tactics.shots
            blows = *blows[:shot], *first_shots, *blows[shot + 1 :]
        if whole and not tactics.rakes and (hasted := self._hasted(blows)) is not None:
            blows = *blows[: hasted + 1], *blows[hasted:]
        self.blows = blows if whole else blows[:1]

    def _hasted(self, blows: tuple[Blow, ...]) -> int | None:
        """The place of the best blow, if an effect gives one more like it."""
        kinds = {magic.extra_attack for magic in magic_of(self.sides.boosts)} - {None}
        fit = (
            at for at, own in enumerate(blows) if kinds and ("any" in kinds or self.arm(own.strike).grip != "natural")
        )
        return max((at for at in fit if blows[at].to_hit), key=lambda at: max(blows[at].strike.bonuses), default=None)

    def _charged(self, first: Strike) -> Routine | None:
        """The swings that a trait makes of a charge."""
        tactics, charge = self.tactics, dict(self.tactics.stances).get("charge")
        if not charge or tactics.announced or first.ranged:
            return None
        named, block = first if tactics.weapon else None, self.attacker.stat_block
        made = (trait.charging(named, self.routine, block, charge.attack) for trait in self.attacker.traits)
        return max(filter(None, made), key=len, default=None)

    @property
    def table(self) -> TacticsTable:
        return self.tables[TacticsTable]

    def arm(self, strike: Strike) -> Arm:
        weapon = self.tactics.weapon
        if isinstance(weapon, LineWeapon):
            return weapon.arm
        return arm_in(self.routine, strike, self.tables, self.table.weapons)

    def critical(self, strike: Strike) -> tuple[int, int]:
        """The weapon's lowest face that threatens, and its multiplier, whatever the target."""
        weapon, edition = self.tactics.weapon, self.tactics.edition
        threat, multiplier = edition.threat, edition.multiplier
        if isinstance(weapon, LineWeapon):
            own = weapon.threat or threat, weapon.multiplier or multiplier
            return (threat, multiplier) if self.tactics.broken else own
        if not self.tactics.broken:
            # A sheet does not print the usual critical, which a house rule may have changed.
            threat, multiplier = min(strike.threat, threat), multiplier if strike.multiplier == 2 else strike.multiplier
        return threat if (strike.damage or self._loss_doubles(strike)) and multiplier > 1 else NO_THREAT, multiplier

    def _loss_doubles(self, strike: Strike) -> bool:
        """Whether a touch that takes no hit points takes levels or points that a critical hit doubles."""
        if not strike.riders:
            return False
        from meneuse.rules.d20.sheets.action_texts import harms_of
        from meneuse.rules.d20.traits.table import AbilitiesTable

        harms = [harm for text in strike.riders for harm in harms_of(text) or ()]
        own = (own for own in self.attacker.stat_block.actions if own.terms.comes("hit"))
        harms += (harm for action in own for harm in action.terms.damage)
        return any(harm.kind in self.tables[AbilitiesTable].drain.doubled for harm in harms)

    def sneak(self, strike: Strike) -> Expression | str | None:
        """The line's dice, or else the attacker's own if the target is flanked or denied its Dexterity."""
        tactics, own = self.tactics, self.attacker.stat_block.sneak
        if tactics.sneak is not None or not (own and tactics.aims and strike.bonuses):
            return tactics.sneak
        flanked = tactics.flanking and not strike.ranged and self.sides.can_be_flanked
        return own if flanked or self.sides.caught else None

    def source(self, strike: Strike) -> Source:
        """What the attack is to a target with no body."""
        if self.tactics.source:
            return self.tactics.source
        if strike.type in self._reaching:
            return "force"
        types = self._types(strike)
        magic = "magic" in types or (self.sides.bodiless and not types)
        return "ghost-touch" if "ghost-touch" in types else "magic" if magic else "mundane"

    @property
    def _reaching(self) -> tuple[str, ...]:
        return self.tables[CreatureTypesTable].reach_the_incorporeal if self.sides.source_matters else ()

    def _check(self) -> None:
        tactics, charge = self.tactics, "charge" in dict(self.tactics.stances)
        check_source(tactics.source or "mundane")
        if tactics.announced and tactics.full:
            raise RuleError("full-announced")
        if charge and tactics.full:
            raise RuleError("full-charge")
        if charge or tactics.full:
            self.sides.require("charge" if charge else "full-round-action")
        melee = {"flanking": tactics.flanking, "charge": charge, "power": tactics.power}
        melee["nonlethal"] = tactics.nonlethal and not self.strikes[0].nonlethal
        if all(strike.ranged for strike in self.strikes) and (name := next(filter(melee.get, melee), None)):
            raise RuleError("melee-only", name=name, found=self.strikes[0].name)
        for strike in self.strikes if self.sides.inside and not (tactics.announced and not tactics.weapon) else ():
            arm = self.arm(strike)
            if arm.grip not in ("light", "natural") or arm.types.isdisjoint(("slashing", "piercing")):
                raise RuleError("no-room-inside", found=strike.name)
        if tactics.flat_footed and self.target.stat_block.off_guard is None and self.target.dex is None:
            raise RuleError("lacks-key", found=self.target.name, key="flat_footed")

    def _blows(self, strike: Strike) -> Iterator[Blow]:
        tactics, sides, edition = self.tactics, self.sides, self.tactics.edition
        flaws = weapon_flaws(tactics.broken, self.tables)
        types, source, (threat, multiplier) = self._types(strike), self.source(strike), self.critical(strike)
        usual = *self._strength(strike), *without_scores(sides.damage_terms(strike.ranged, flaws))
        usual += tuple(term for term, by_touch in tactics.damage if by_touch or not (tactics.touch or strike.touch))
        burst = tuple(Extra(dice, energy) for energy, dice in self.arm(strike).bursts for _ in range(multiplier - 1))
        multiplier = multiplier if sides.takes_criticals(source) else 1
        to_hit = tuple(term for term in (*self._to_hit(strike), *flaws) if term.amount)
        for place, bonus in enumerate(strike.swings or (None,)):
            # Of two like weapons, the second to strike at a bonus is in the off hand.
            power = self._power(strike, strike.count > 1 and bonus in strike.swings[:place])
            modifiers = tuple(term for term in (*usual, *power) if term.amount) if strike.bonuses else ()
            blow = Blow(
                strike=self._enlarged(strike),
                to_hit=None if bonus is None else Added("attack-bonus", (Term("base", bonus), *to_hit)),
                ac=self._ac(strike),
                threat=threat if sides.takes_criticals(source) or burst else NO_THREAT,
                multiplier=multiplier,
                miss_chance=sides.miss_chance_at(strike.ranged),
                modifiers=modifiers,
                sneak=self.sneak(strike) if sides.takes_sneak(source) else None,
                extras=tuple(one for one in strike.extras if one.type != "precision" or sides.takes_precision(source)),
                burst=burst,
                reaching=self._reaching,
                types=frozenset({strike.type}) if strike.type else types,
                nonlethal=strike.nonlethal or tactics.nonlethal,
                percent=percent_taken(source, self.tables) if sides.source_matters else 100,
                source=source if sides.source_matters else "force",
                unsure=self._is_unsure(strike, types, modifiers),
                defences=sides.defences,
                images=sides.images,
                edition=edition,
                tables=self.tables,
                confirm=self.attacker.stat_block.confirm,
                more_dice=(re.split("[-+]", strike.damage)[0],) * tactics.dice
                if tactics.dice and strike.damage
                else (),
            )
            yield self._announced(blow, tactics.announced, to_hit, source) if tactics.announced else blow

    def _enlarged(self, strike: Strike) -> Strike:
        """A weapon grows with its wielder, but not one that is thrown."""
        grown = {magic.larger for magic in magic_of(self.sides.boosts)}
        if not (strike.damage and not strike.type and grown - {None}):
            return strike
        if strike.ranged and not ("all" in grown and self.arm(strike).grip in ("bow", "crossbow")):
            return strike
        dice, *added = re.split("(?=[-+])", strike.damage)
        return replace(strike, damage=self.table.larger.get(dice, dice) + "".join(added))

    def _announced(self, blow: Blow, said: AnnouncedBlow, to_hit: tuple[Term, ...], source: Source) -> Blow:
        """The totals hold all that is the attacker's own. Only the line's modifier and flanking are added to them."""
        if said.roll.critical and not self.sides.takes_criticals(source):
            raise RuleError("no-critical", found=self.target.name)
        added = [term for term in to_hit if term.source in _NOT_ITS_OWN]
        counted = [term for term in to_hit if said.roll.total is not None and term not in added]
        return replace(
            blow,
            announced=said,
            to_hit=Added("attack-bonus", (Term("base", 0), *added)),
            takes_precision=self.sides.takes_sneak(source),
            counted=(*counted, *(blow.modifiers if said.damage else ())),
        )

    def _to_hit(self, strike: Strike) -> Iterator[Term]:
        tactics, state = self.tactics, self.sides.attacker_state
        yield Term("modifier", tactics.modifier)
        yield from (Term(name, stance.attack) for name, stance in tactics.stances)
        if strike.ranged:
            yield Term("dexterity", ability_modifier(state.dexterity) - self._printed("dex"))
        else:
            yield Term("flanking", tactics.flanking and self.sides.can_be_flanked and self.table.flanking)
            yield Term("power", -tactics.power)
            yield Term("nonlethal", tactics.nonlethal and not strike.nonlethal and self.table.nonlethal)
            yield Term("strength", ability_modifier(state.strength) - self._printed("strength"))
        yield from without_scores(self.sides.attack_terms("attack_ranged" if strike.ranged else "attack_melee"))

    def _ac(self, strike: Strike) -> Added:
        touch = self.tactics.touch or strike.touch
        ac = self.target.stat_block.touch if touch else self.target.ac
        if ac is None and (strike.bonuses or self.tactics.announced):
            raise RuleError("lacks-key", found=self.target.name, key="touch" if touch else "ac")
        terms = self.sides.guard_terms("touch" if touch else "ac", strike.ranged)
        return Added("touch-ac" if touch else "ac", (Term("base", ac or 0), *terms))

    def _printed(self, score: str) -> int:
        """The modifier of that score which the printed bonus and damage already hold."""
        printed = getattr(self.attacker.stat_block, score)
        return ability_modifier(usual_score(getattr(self.attacker, score) if printed is None else printed))

    def _strength(self, strike: Strike) -> Iterator[Term]:
        now, printed = ability_modifier(self.sides.attacker_state.strength), self._printed("strength")
        if now == printed or strike.type or (strike.touch and self.arm(strike).grip is None):
            return
        arm = self.arm(strike)
        if arm.grip == "two-handed" and not strike.ranged:
            # Only a bonus is multiplied, never a penalty.
            share = self.table.two_handed_strength_percent
            now, printed = (one * share // 100 if one > 0 else one for one in (now, printed))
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
        """Whether a natural attack adds Strength as two hands do, which only its printed damage shows."""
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
        """What the strike is to the target's defences. A touch that is no weapon's has no types."""
        defences = self.sides.defences
        if defences == NO_DEFENCES and not self.sides.bodiless:
            return frozenset()
        arm = self.arm(strike)
        if strike.touch and arm.grip is None:
            return frozenset()
        tactics, named = self.tactics, frozenset(self.tactics.qualities)
        if tactics.announced and not tactics.weapon and (named or tactics.source):
            # The player may well have drawn another weapon than the first of the sheet.
            arm = Arm(arm.grip, arm.types & PHYSICAL, 0)
        if not PHYSICAL.isdisjoint(named):
            arm = replace(arm, types=arm.types - PHYSICAL)
        if not strike.name and tactics.announced:
            arm = replace(arm, grip="one-handed")  # so that it is taken for no part of the body
        magic = tactics.source in ("magic", "force", "ghost-touch") or "epic" in named
        return weapon_types(self.attacker.stat_block, strike, arm, self.table).union(named, ["magic"] * magic)

    def _is_unsure(self, strike: Strike, types: frozenset[str], modifiers: tuple[Term, ...]) -> bool:
        defences = self.target.stat_block.defences
        if types and types.isdisjoint(PHYSICAL) and not strike.type:
            if reduction(defences, types | PHYSICAL) < reduction(defences, types):
                return True
            passes_by_magic = reduction(defences, types) < reduction(defences, types - {"magic", "epic"})
            if self.arm(strike).grip is None and passes_by_magic:
                return not self.arm(strike).enhancement
            if not PHYSICAL.isdisjoint((*defences.immune, *defences.vulnerable, *dict(defences.percent))):
                return True
        return any(term.source in ("strength", "power") for term in modifiers) and self.arm(strike).grip is None


# Odds, repetitions and whole fights strike the same blows many times.
planned = lru_cache(maxsize=1024)(Plan)
