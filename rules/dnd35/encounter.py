"""All that the 3.5 reference document says of an encounter: one creature is a moderate fight at the level of its CR."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.party import mean_level, nearest, ratings
from meneuse.rules.fight.rating import Award, Foe, Rated, Rating
from meneuse.tables import BUILTIN, Tables

Difficulty = Literal["below", "moderate", "above", "unrated"]


class Encounter(Struct, frozen=True):
    """`level` is the party's mean, and `apl` the nearest whole one. Several `foes` have no `cr`, and are `unrated`."""

    difficulty: Difficulty
    apl: int
    cr: Rating | None
    level: Fraction
    party: tuple[str, ...]
    foes: tuple[Foe, ...]

    @property
    def value(self) -> Difficulty:
        return self.difficulty


def encounter(party: Sequence[Rated], foes: Sequence[Rated], *, tables: Tables = BUILTIN) -> Encounter:
    (first, *others), level = ratings(foes), mean_level(party)
    gap = Fraction(first) - nearest(level)
    difficulty: Difficulty = "unrated" if others else "below" if gap < 0 else "above" if gap else "moderate"
    names, rated = tuple(one.name for one in party), tuple(Foe(one.name, one.cr) for one in foes)
    return Encounter(difficulty, nearest(level), None if others else first, level, names, rated)


def award(players: Sequence[Rated], foes: Sequence[Rated], *, tables: Tables = BUILTIN) -> Award:
    """The document has no awards, so this only lists the foes."""
    return Award(tuple(Foe(one.name, one.cr) for one in foes), tuple(one.name for one in players))
