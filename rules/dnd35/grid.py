"""The size of a square."""

from fractions import Fraction

from meneuse.tables import DataError, Positive, Table

_FOOT = Fraction("0.3048")


def in_feet(metres: Fraction | int) -> bool:
    """Whether a length was measured in feet: it is a whole number of them, and not of metres."""
    return metres % _FOOT == 0 and metres % 1 != 0


class GridTable(Table, frozen=True):
    ID = "dnd35/grid"

    square_metres: Fraction
    square_feet: Positive

    def __post_init__(self) -> None:
        if not self.square_metres:
            raise DataError("wrong-type", "square_metres", expected="positive")

    def side_for(self, speed: Fraction | int) -> Fraction:
        """The metres in a square, for one who moves at this speed."""
        return self.square_feet * _FOOT if in_feet(speed) else self.square_metres
