"""How hard some foes are for a party, and the experience that beating them gives."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.party import mean_level, nearest, ratings
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.rating import Award, Foe, Rated, Rating, rating_of
from meneuse.tables import BUILTIN, Count, DataError, Positive, Signed, Table, Tables

Band = Literal["easy", "average", "challenging", "hard", "epic"]
Difficulty = Literal["trivial", "easy", "average", "challenging", "hard", "epic", "beyond"]


class EncounterTable(Table, frozen=True):
    ID = "pathfinder/encounter"

    small_party: Count
    small_party_levels: Signed
    large_party: Positive
    large_party_levels: Signed
    no_award_below: Positive
    difficulty: dict[Band, Signed]
    xp: dict[str, int]

    def __post_init__(self) -> None:
        for key, points in self.xp.items():
            if str(rating_of(key)) != key:
                raise DataError("unknown-key", f"xp.{key}", found=key, known=["1/2", "1", "2"])
            if points < 0:
                raise DataError("wrong-type", f"xp.{key}", expected="measure")

    def apl(self, party: Sequence[Rated]) -> int:
        small, large = len(party) <= self.small_party, len(party) >= self.large_party
        return nearest(mean_level(party)) + small * self.small_party_levels + large * self.large_party_levels

    def worth(self, cr: Rating) -> int:
        if str(cr) not in self.xp:
            raise RuleError("unlisted-rating", cr=cr)
        return self.xp[str(cr)]

    def step(self, cr: Rating) -> int:
        """Each fraction is one step further down, so that CR 1/2 is at 0."""
        return cr if isinstance(cr, int) else 1 - sum(Fraction(cr) <= Fraction(key) < 1 for key in self.xp)


class Encounter(Struct, frozen=True):
    """`xp` is that of all the `foes`, and `cr` the highest whose XP it reaches. `level` is the party's mean."""

    difficulty: Difficulty
    apl: int
    xp: int
    cr: Rating
    level: Fraction
    party: tuple[str, ...]
    foes: tuple[Foe, ...]

    @property
    def value(self) -> Difficulty:
        return self.difficulty


def encounter(party: Sequence[Rated], foes: Sequence[Rated], *, tables: Tables = BUILTIN) -> Encounter:
    table = tables[EncounterTable]
    rated = tuple(Foe(one.name, cr, table.worth(cr)) for one, cr in zip(foes, ratings(foes), strict=True))
    apl, xp = table.apl(party), sum(one.xp or 0 for one in rated)
    cr = max((own for key, points in table.xp.items() if points <= xp and (own := rating_of(key))), key=Fraction)
    gap = table.step(cr) - apl
    reached: list[Difficulty] = [
        band for band in sorted(table.difficulty, key=table.difficulty.__getitem__) if table.difficulty[band] <= gap
    ]
    difficulty: Difficulty = (
        "trivial" if not reached else "beyond" if gap > max(table.difficulty.values()) else reached[-1]
    )
    return Encounter(difficulty, apl, xp, cr, mean_level(party), tuple(one.name for one in party), rated)


def award(players: Sequence[Rated], foes: Sequence[Rated], *, tables: Tables = BUILTIN) -> Award:
    """A foe far below the party gives nothing, which can be told only if every player has a level."""
    table = tables[EncounterTable]
    apl = table.apl(players) if players and all(one.hd for one in players) else None

    def earned(cr: Rating | None) -> int | None:
        if cr is not None and apl is not None and apl - Fraction(cr) >= table.no_award_below:
            return 0
        return table.xp.get(str(cr))

    beaten = tuple(Foe(one.name, one.cr, earned(one.cr)) for one in foes)
    known = sum(one.xp or 0 for one in beaten)
    xp = None if any(one.xp is None for one in beaten) else known
    each = xp // len(players) if xp is not None and players else None
    return Award(beaten, tuple(one.name for one in players), xp, each, known, apl)
