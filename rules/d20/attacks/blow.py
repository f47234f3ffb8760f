"""One swing, from its d20 to the damage that gets through. Every weapon's damage in either game is dealt here."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from meneuse.rules.d20.defences.reduction import WEAPONLESS, Source, is_ignored, is_ordered, through
from meneuse.rules.d20.fighters.matchup import Matchup
from meneuse.rules.d20.rolls import D20, Aimed, Checked, Outcome, Risked, attack_roll, risk_roll
from meneuse.rules.d20.sheets.stat_block import PAST_REGENERATION, Defences
from meneuse.rules.d20.sheets.strike import Extra, Strike
from meneuse.rules.dice import Bands, Dice, Expression
from meneuse.rules.dice.base import Announced
from meneuse.rules.duration import Duration
from meneuse.rules.errors import MoreDiceNeeded
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.boosts import worn
from meneuse.rules.fight.effects import Boost, Effects, Hurt, PutBoost, Spend
from meneuse.tables import Signed, Table, Tables

MAX_MULTIPLIER = 10
# A miss by so little destroys an image.
_NEAR_MISS = 5
Multiplier = Annotated[int, Meta(ge=1, le=MAX_MULTIPLIER)]
Threat = Annotated[int, Meta(ge=2, le=D20)]
# The damage of each set of types, and whether it is nonlethal.
_Parts = dict[tuple[frozenset[str], bool], int]


class Stance(Table, frozen=True):
    attack: Signed
    ac: Signed


class Wrestle(Struct, frozen=True):
    """A manoeuvre that an ability brings, with the `terms` that it adds. It may keep up a `hold`, or `escape` one.

    If it is `resisted`, a total that was announced is its target's.
    """

    kind: str
    terms: tuple[Term, ...] = ()
    hold: bool = False
    escape: bool = False
    resisted: bool = False


class Edition(Struct, frozen=True):
    """All in which the two games' attacks differ. `threat` and `multiplier` are a plain weapon's.

    `overpowers` rolls a manoeuvre, and says whether the attacker wins. Its target `opposes` it if it rolls too.
    """

    threat: int
    multiplier: int
    least_damage: int
    least_is_nonlethal: bool
    always_misses: int = 1
    always_hits: int = D20
    overpowers: Callable[[Dice, Matchup, Wrestle], bool] | None = None
    opposes: bool = False


def for_a_round(ac_changes: Iterable[Term]) -> Effects:
    """What each way of attacking does to the attacker's own AC. A gain counts as a dodge bonus."""
    boosts = (Boost(one.source, "dodge" if one.amount > 0 else None, ac=one.amount) for one in ac_changes)
    return tuple(PutBoost(boost, Duration(rounds=1)) for boost in boosts if boost.ac)


class AnnouncedBlow(Struct, frozen=True):
    """A player's attack `roll`, and any `damage` that they worked out, as amounts and their types.

    Without that damage a hit is refused, unless its dice `may_roll`.
    """

    roll: Announced
    damage: tuple[tuple[int, str | None], ...] | None = None
    may_roll: bool = True


class Swing(Struct, frozen=True):
    """`damage` and `nonlethal` are past all defences. `bonus` and `ac` are None for what hits with no roll.

    `past_regeneration` is how much of the damage overcomes the target's regeneration, and `worn` is what the target's
    effects lose by it.
    """

    weapon: str
    outcome: Outcome
    damage: int
    nonlethal: int
    bonus: int | None
    ac: int | None
    past_regeneration: int = 0
    worn: tuple[Spend, ...] = ()


def wounds(damage: int, nonlethal: int, past_regeneration: int = 0, blow: bool = True) -> tuple[Hurt, ...]:
    """What a hit does to its target."""
    usual, lasting = (
        Hurt(damage - past_regeneration, blow=blow),
        Hurt(past_regeneration, None, False, blow, (PAST_REGENERATION,)),
    )
    return tuple([hurt for hurt in (Hurt(nonlethal, nonlethal=True), usual, lasting) if hurt.damage])


def _draws_an_image(dice: Dice, images: int) -> bool:
    """The highest face is the creature itself."""
    is_image = dice.pick(Bands(images + 1, [(images, True), (images + 1, False)]), "image")
    dice.note(Risked(100 * images // (images + 1), is_image))
    return is_image


class Dealt(Added, frozen=True):
    """Follows a hit's dice in the record. Its terms are what was `rolled`, any `extra` dice, and all that changes them.

    It is `ordered` if the order of the defences matters.
    """

    nonlethal: int
    ordered: bool
    past_regeneration: int = 0

    @property
    def changes(self) -> tuple[Term, ...]:
        return tuple(term for term in self.terms if term.source not in ("rolled", "extra"))


class Blow(Struct, frozen=True, kw_only=True, cache_hash=True):
    """All that is settled before any die is rolled. It is in the record, ahead of its dice.

    - `types` say what the weapon is, and `unsure` is true if no table knows it and the target's defences care.
    - `modifiers` are added to each roll of the damage. A critical hit adds its `burst` dice to the `extras`.
    - An incorporeal target takes `percent` of what that `source` deals, but all of the `reaching` types of damage.
    - A blow that is `announced` adds none of the attacker's own terms, which it takes as `counted`.
    - Feats may add to `confirm` a threat, roll `more_dice` of the weapon's, or loose several `arrows`.
    - `images` is the effect that gives the target doubles.
    """

    strike: Strike
    to_hit: Added | None
    ac: Added
    threat: int
    multiplier: int
    miss_chance: int
    modifiers: tuple[Term, ...]
    sneak: Expression | str | None
    extras: tuple[Extra, ...]
    burst: tuple[Extra, ...]
    reaching: tuple[str, ...]
    types: frozenset[str]
    nonlethal: bool
    percent: int
    source: Source
    unsure: bool
    defences: Defences
    edition: Edition
    tables: Tables
    announced: AnnouncedBlow | None = None
    takes_precision: bool = True
    counted: tuple[Term, ...] = ()
    confirm: int = 0
    more_dice: tuple[str, ...] = ()
    arrows: int = 1
    images: Boost | None = None

    def __call__(self, dice: Dice) -> Swing:
        dice.note(self)
        bonus, ac = (self.to_hit.total, self.ac.total) if self.to_hit else (None, None)
        outcome, struck = self.aimed(dice) if self.to_hit else ("hit", ())
        if outcome == "miss":
            return Swing(self.strike.name, outcome, 0, 0, bonus, ac, worn=struck)
        # Nobody can take a critical hit or a sneak attack out of a total that was announced.
        vital = (outcome == "critical" or self.sneak) and not (self.announced and self.announced.damage)
        blow = self
        if vital and risk_roll(dice, self.defences.fortification, "fortification"):
            blow, outcome = replace(self, sneak=None), "hit"
        dealt = blow.damage(dice, outcome == "critical")
        lethal, wear = dealt.total - dealt.nonlethal, worn(self.defences.wards, dealt.terms)
        return Swing(self.strike.name, outcome, lethal, dealt.nonlethal, bonus, ac, dealt.past_regeneration, wear)

    def aimed(self, dice: Dice) -> tuple[Outcome, tuple[Spend, ...]]:
        """The attack roll, any miss chance, the draw among images, then the roll that confirms a threat.

        It also gives the loss of an image. Images that have an AC of their own are drawn first.
        """
        assert self.to_hit
        edition, bonus, ac = self.edition, self.to_hit.total, self.ac.total
        roll = partial(attack_roll, dice, always_misses=edition.always_misses, always_hits=edition.always_hits)
        images, lost = (self.images.magic, (Spend(self.images.label, 1),)) if self.images else (None, ())
        is_image, near = False, 0
        if images and images.image_ac is None:
            near = _NEAR_MISS
        elif images and images.image_ac is not None and (is_image := _draws_an_image(dice, images.pool)):
            ac = images.image_ac
        if self.announced:
            outcome = self._as_announced(dice, self.announced, bonus, ac, near)
        else:
            outcome = roll(bonus, ac, "attack", threat=self.threat, near=near)
        if outcome == "miss" or outcome == "near":
            return "miss", lost * (outcome == "near")
        if risk_roll(dice, self.miss_chance, "miss-chance"):
            return "miss", ()
        if is_image or (images and near and _draws_an_image(dice, images.pool)):
            return "miss", lost
        confirmed = outcome == "critical" and (
            self.announced or roll(bonus + self.confirm, ac, "confirmation") == "hit"
        )
        return "critical" if confirmed else "hit", ()

    def delivers(self, made: Swing) -> bool:
        """A hit whose damage was all stopped delivers no poison, nor anything else that needs a wound."""
        return made.outcome != "miss" and bool(made.damage or made.nonlethal or self.strike.damage is None)

    def _as_announced(self, dice: Dice, said: AnnouncedBlow, added: int, ac: int, near: int) -> Aimed:
        """Missing damage is asked for ahead of any miss chance, which the line would otherwise face twice."""
        roll = said.roll.plus(added)
        hit = roll.natural != 1 if roll.total is None else roll.total >= ac
        dice.note(Checked((added,), ac, hit, True, roll))
        if hit and said.damage is None and not (said.may_roll and self.strike.damage) and self._deals_damage:
            raise MoreDiceNeeded("no-damage-announced", purpose="damage", dice=self.strike.damage)
        if not hit:
            return "near" if roll.total is not None and roll.total >= ac - near else "miss"
        return "critical" if roll.critical else "hit"

    @property
    def _deals_damage(self) -> bool:
        """A sheet's attack may have no damage. Of a weapon that no sheet has, nothing is known."""
        return bool(self.strike.damage or not self.strike.name)

    def damage(self, dice: Dice, critical: bool) -> Dealt:
        """That of a hit, past all defences."""
        said = self.announced and self.announced.damage
        if not (said or self.strike.damage) or is_ignored(dice, self.source, self.tables):
            return Dealt("total-damage", (), 0, False)
        dealt = self._felt(*self._said(said)) if said else self.dealt(dice, critical)
        for _ in range(0 if said else self.arrows - 1):
            # Each arrow meets the defences apart, and only the first strikes a vital spot.
            arrow = replace(self, sneak=None, extras=tuple(one for one in self.extras if one.type != "precision"))
            more = arrow.dealt(dice, critical=False)
            lasting = dealt.past_regeneration + more.past_regeneration
            dealt = Dealt(
                dealt.purpose, dealt.terms + more.terms, dealt.nonlethal + more.nonlethal, dealt.ordered, lasting
            )
        dice.note(dealt)
        return dealt

    def dealt(self, dice: Dice, critical: bool) -> Dealt:
        """By one arrow, or any other one hit."""
        return self._felt(*self._rolled(dice, self.strike.damage or "", critical))

    def _said(self, damage: tuple[tuple[int, str | None], ...]) -> tuple[list[Term], _Parts]:
        terms, parts = list[Term](), _Parts()
        for amount, kind in damage:
            terms.append(Term("extra" if terms else "rolled", amount))
            if kind == "precision" and not self.takes_precision:
                terms.append(Term("immunity", -amount))
                continue
            types = frozenset({kind}) if kind in WEAPONLESS else self.types
            key = types, kind == "nonlethal" or (self.nonlethal and kind not in WEAPONLESS)
            parts[key] = parts.get(key, 0) + amount
        return terms, parts

    def _rolled(self, dice: Dice, weapon: str, critical: bool) -> tuple[list[Term], _Parts]:
        times = self.multiplier if critical else 1
        rolls: list[tuple[Expression | str, str]] = [(own, "damage") for own in (*[weapon] * times, *self.more_dice)]
        rolls += [] if self.sneak is None else [(self.sneak, "sneak-attack")]
        _, rolled = dice.tally(lambda dice, place: (place + 1, dice.total(*rolls[place])), 0, len(rolls))
        terms = [Term("rolled", rolled), *(Term(term.source, term.amount * times) for term in self.modifiers)]
        blow, nonlethal = sum(term.amount for term in terms), self.nonlethal
        if blow < self.edition.least_damage:
            terms.append(Term("least", self.edition.least_damage - blow))
            blow, nonlethal = self.edition.least_damage, nonlethal or self.edition.least_is_nonlethal
        parts = {(self.types, nonlethal): blow}
        for extra in self.extras + self.burst * critical:
            untyped = extra.type in (None, "precision")
            key = (self.types, self.nonlethal) if untyped else (frozenset({str(extra.type)}), False)
            terms.append(Term("extra", max(0, dice.total(extra.dice, "extra"))))
            parts[key] = parts.get(key, 0) + terms[-1].amount
        return terms, parts

    def _felt(self, terms: list[Term], parts: _Parts) -> Dealt:
        """Each defence counts once against all the damage of its type."""
        subdual, lasting, ordered, earlier = 0, 0, False, dict[frozenset[str], Added]()
        for (types, subdues), damage in parts.items():
            shares = [("incorporeal", 100 if types.intersection(self.reaching) and self.percent else self.percent)]
            felt = through(
                self.defences, damage, types, self.tables, shares=shares, nonlethal=subdues, earlier=earlier.get(types)
            )
            earlier[types] = felt
            terms += felt.terms[1:]
            subdual += felt.total * subdues
            lasting += felt.total * (not subdues and self.defences.overcome_by(types))
            ordered = ordered or is_ordered(felt)
        return Dealt("total-damage", tuple(terms), subdual, ordered, lasting)
