"""The size of a square."""

from fractions import Fraction

from meneuse.tables import DataError, Table

__all__ = ["GridTable"]


class GridTable(Table, frozen=True):
    ID = "dnd35/grid"

    square_metres: Fraction

    def __post_init__(self) -> None:
        if not self.square_metres:
            raise DataError("wrong-type", "square_metres", expected="positive")
