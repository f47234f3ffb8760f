"""One swing of an exchange, from its d20 to the damage that gets through."""

from msgspec import Struct

from meneuse.rules.d20.attacks.edition import Edition, Outcome
from meneuse.rules.d20.defences.incorporeal import Source, is_ignored
from meneuse.rules.d20.defences.reduction import is_ordered, through
from meneuse.rules.d20.sheets.stat_block import Defences
from meneuse.rules.d20.sheets.strike import Extra, Strike
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Added, Term
from meneuse.tables import Tables

__all__ = ["Swing"]


class Swing(Struct, frozen=True):
    """`damage` and `nonlethal` are past all defences. `bonus` and `ac` are None for what hits with no roll."""

    weapon: str
    outcome: Outcome
    damage: int
    nonlethal: int
    bonus: int | None
    ac: int | None


class Dealt(Struct, frozen=True):
    """Follows a hit's dice in the record: all that changes their sum, and what comes of it.

    It is `ordered` if the order of the defences matters.
    """

    changes: tuple[Term, ...]
    damage: int
    nonlethal: int
    ordered: bool


class Blow(Struct, frozen=True, kw_only=True, cache_hash=True):
    """All that is settled before any die is rolled. It is in the record, ahead of its dice.

    `types` are the weapon's, `percent` is what a target with no body feels of that `source`, and `unsure` is true if
    the weapon is of no known kind where that matters. A critical hit adds its `burst` to the `extras`. The `reaching`
    types of damage are felt in full with no body.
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

    def __call__(self, dice: Dice) -> Swing:
        dice.note(self)
        bonus, ac = (self.to_hit.total, self.ac.total) if self.to_hit else (None, None)
        outcome: Outcome = "hit"
        if bonus is not None and ac is not None:
            outcome = self.edition.roll_to_hit(dice, bonus, ac, self.threat, self.miss_chance)
        if outcome == "miss" or self.strike.damage is None or is_ignored(dice, self.source, self.tables):
            return Swing(self.strike.name, outcome, 0, 0, bonus, ac)
        dealt = self._dealt(dice, self.strike.damage, outcome == "critical")
        dice.note(dealt)
        return Swing(self.strike.name, outcome, dealt.damage, dealt.nonlethal, bonus, ac)

    def _dealt(self, dice: Dice, weapon: str, critical: bool) -> Dealt:
        times = self.multiplier if critical else 1
        rolls: list[tuple[Expression | str, str]] = [(weapon, "damage")] * times
        rolls += [] if self.sneak is None else [(self.sneak, "sneak-attack")]
        _, rolled = dice.tally(lambda dice, place: (place + 1, dice.total(*rolls[place])), 0, len(rolls))
        changes = [Term(term.source, term.amount * times) for term in self.modifiers]
        blow, nonlethal = rolled + sum(term.amount for term in changes), self.nonlethal
        if blow < self.edition.least_damage:
            changes.append(Term("least", self.edition.least_damage - blow))
            blow, nonlethal = self.edition.least_damage, nonlethal or self.edition.least_is_nonlethal

        # Each defence counts once against all the damage of its type.
        parts = {(self.types, nonlethal): blow}
        for extra in self.extras + self.burst * critical:
            own = extra.type in (None, "precision")
            key = (self.types, self.nonlethal) if own else (frozenset({str(extra.type)}), False)
            parts[key] = parts.get(key, 0) + max(0, dice.total(extra.dice, "extra"))
        lost, ordered = {False: 0, True: 0}, False
        for (types, subdues), damage in parts.items():
            shares = [("incorporeal", 100 if types.intersection(self.reaching) and self.percent else self.percent)]
            felt = through(self.defences, damage, types, self.tables, shares=shares, nonlethal=subdues)
            changes += felt.terms[1:]
            lost[subdues] += felt.total
            ordered = ordered or is_ordered(felt)
        return Dealt(tuple(changes), lost[False], lost[True], ordered)
