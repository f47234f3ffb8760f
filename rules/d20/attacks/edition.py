"""The roll to hit of both d20 games, and the numbers in which they differ."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.d20.rolls import D20, Checked, at_least, risk_roll
from meneuse.rules.dice import Bands, Dice
from meneuse.rules.duration import Duration
from meneuse.rules.facts import Term
from meneuse.rules.fight.effects import Boost, Effects, PutBoost
from meneuse.tables import Signed, Table

Outcome = Literal["miss", "hit", "critical"]
Threat = Annotated[int, Meta(ge=2, le=D20)]
NO_THREAT = D20 + 1


class Stance(Table, frozen=True):
    attack: Signed
    ac: Signed


class Edition(Struct, frozen=True):
    """`threat` and `multiplier` are a plain weapon's."""

    threat: int
    multiplier: int
    least_damage: int
    least_is_nonlethal: bool
    always_misses: int = 1
    always_hits: int = D20

    def roll_to_hit(self, dice: Dice, bonus: int, ac: int, threat: int, miss_chance: int) -> Outcome:
        needed = min(max(ac - bonus, self.always_misses + 1), self.always_hits, D20 + 1)
        dice.announce("ac", ac)
        outcome = dice.pick(_faces(needed, threat), "attack")
        dice.note(Checked((bonus,), ac, outcome != "miss", against_ac=True))
        if outcome == "miss" or risk_roll(dice, miss_chance, "miss-chance"):
            return "miss"
        if outcome == "hit":
            return "hit"
        dice.announce("ac", ac)
        confirmed = dice.pick(at_least(needed), "confirmation")
        dice.note(Checked((bonus,), ac, confirmed, against_ac=True))
        return "critical" if confirmed else "hit"


@cache
def _faces(needed: int, threat: int) -> Bands[Outcome]:
    """A face that would threaten must still hit."""
    return Bands(D20, [(needed - 1, "miss"), (threat - 1, "hit"), (D20, "critical")])


def for_a_round(ac_changes: Iterable[Term]) -> Effects:
    """What each way of attacking does to the attacker's own AC. A gain is by dodging."""
    boosts = (Boost(one.source, "dodge" if one.amount > 0 else None, ac=one.amount) for one in ac_changes)
    return tuple(PutBoost(boost, Duration(rounds=1)) for boost in boosts if boost.ac)
