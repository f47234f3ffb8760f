"""The roll to hit of both d20 games, and the numbers in which they differ."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from meneuse.rules.d20.rolls import D20, Outcome, attack_roll, risk_roll
from meneuse.rules.dice import Dice
from meneuse.rules.duration import Duration
from meneuse.rules.facts import Term
from meneuse.rules.fight.effects import Boost, Effects, PutBoost
from meneuse.tables import Signed, Table

MAX_MULTIPLIER = 10
Multiplier = Annotated[int, Meta(ge=1, le=MAX_MULTIPLIER)]
Threat = Annotated[int, Meta(ge=2, le=D20)]


class Stance(Table, frozen=True):
    attack: Signed
    ac: Signed


class Edition(Struct, frozen=True):
    """The numbers in which the two games' attacks differ. `threat` and `multiplier` are a plain weapon's."""

    threat: int
    multiplier: int
    least_damage: int
    least_is_nonlethal: bool
    always_misses: int = 1
    always_hits: int = D20

    def roll_to_hit(self, dice: Dice, bonus: int, ac: int, threat: int, miss_chance: int) -> Outcome:
        """The attack roll, then any miss chance, then the roll that confirms a threat."""
        roll = partial(attack_roll, dice, bonus, ac, always_misses=self.always_misses, always_hits=self.always_hits)
        outcome = roll("attack", threat=threat)
        if outcome == "miss" or risk_roll(dice, miss_chance, "miss-chance"):
            return "miss"
        return "critical" if outcome == "critical" and roll("confirmation") == "hit" else "hit"


def for_a_round(ac_changes: Iterable[Term]) -> Effects:
    """What each way of attacking does to the attacker's own AC. A gain counts as a dodge bonus."""
    boosts = (Boost(one.source, "dodge" if one.amount > 0 else None, ac=one.amount) for one in ac_changes)
    return tuple(PutBoost(boost, Duration(rounds=1)) for boost in boosts if boost.ac)
