"""The attack roll of a manoeuvre, and the faces that always miss or hit."""

from collections.abc import Sequence

from meneuse.rules.d20.fighters.matchup import Matchup, without_scores
from meneuse.rules.d20.rolls import attack_roll
from meneuse.rules.dice import Dice
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.fight.effects import Boost
from meneuse.tables import Count, DataError, Positive, Table, Tables


class D20Table(Table, frozen=True):
    ID = "dnd35/d20"

    always_misses: Count
    always_hits: Positive

    def __post_init__(self) -> None:
        if self.always_misses >= self.always_hits:
            raise DataError("inconsistent", "always_hits")


def aiming(
    sides: Matchup | None, boosts: Sequence[Boost], tables: Tables, ranged: bool = False
) -> list[tuple[str, int]]:
    """What the attacker's conditions and effects add to an attack roll. Without `sides`, only `boosts` count.

    The bonus of a manoeuvre is for the scores as they now stand, so a change of those is not counted again.
    """
    modifier = "attack_ranged" if ranged else "attack_melee"
    terms = without_scores(sides.attack_terms(modifier)) if sides else stacked(boosts, "attack", tables)
    return [(term.source, term.amount) for term in terms]


def hits(dice: Dice, bonus: int, ac: int, purpose: str, tables: Tables) -> bool:
    """An attack roll that can be no critical hit."""
    table = tables[D20Table]
    return (
        attack_roll(dice, bonus, ac, purpose, always_misses=table.always_misses, always_hits=table.always_hits) == "hit"
    )
