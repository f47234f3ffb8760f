"""The rows of the fumble table."""

from functools import cached_property
from typing import Literal

from meneuse.rules.dice import Bands, Expression
from meneuse.rules.runequest.setbacks import Action
from meneuse.tables import Count, DataError, Signed, Table, check_ranges

__all__ = ["FumbleTable"]

SIDES = 100

Harm = Literal["rolled", "greatest", "critical"]


class Consequences(Table, frozen=True, kw_only=True, omit_defaults=True):
    """All of a row that takes no dice."""

    loses: tuple[Action, ...] = ()
    shield: bool = False
    armor: bool = False
    prone: bool = False
    bars: tuple[Action, ...] = ()
    penalty: Count = 0
    opening: Count = 0
    weapon: Literal["dropped", "broken"] | None = None
    hits: Literal["ally", "self"] | None = None
    laid_open: bool = False
    damage: Harm | None = None
    more: Count = 0


class Row(Consequences, frozen=True, kw_only=True):
    faces: tuple[Signed, ...]
    count: Expression | None = None
    rounds: Expression | None = None
    slowed: Expression | None = None
    metres: Expression | None = None


class FumbleTable(Table, frozen=True, dict=True):
    ID = "runequest/fumble"

    rows: dict[str, Row]
    defence_rows: dict[str, Row]

    def __post_init__(self) -> None:
        for key, rows in (("rows", self.rows), ("defence_rows", self.defence_rows)):
            for name, row in rows.items():
                if len(row.faces) not in (0, 2):
                    raise DataError("wrong-length", f"{key}.{name}.faces", length=2)
        check_ranges("rows", self.ranges, 1, SIDES)

    def row(self, face: int, defending: bool) -> tuple[str, Row]:
        """A defence hits nobody. A house rule's other rows on those faces hold for it too."""
        name = self.bands.outcome(face)
        others = self.defence_rows.items() if defending and self.rows[name].hits else ()
        own = ((key, row) for key, row in others if row.faces and row.faces[0] <= face <= row.faces[1])
        return next(own, (name, self.rows[name]))

    @property
    def ranges(self) -> dict[str, tuple[int, int]]:
        return {name: (row.faces[0], row.faces[1]) for name, row in self.rows.items() if row.faces}

    @cached_property
    def bands(self) -> Bands[str]:
        return Bands.of_ranges(self.ranges)
