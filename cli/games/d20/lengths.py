"""A height or a speed of the d20 games, in feet."""

import re
from fractions import Fraction

from meneuse.cli.declare import N_, Refusal, _
from meneuse.cli.output import metres, number
from meneuse.cli.reading.numbers import FOOT, Length
from meneuse.tables import Tables

# The games round 10 ft to 3 m.
_FEET_PER_METRE = Fraction(10, 3)


class _Feet(Length):
    metavar = N_("LENGTH")

    def read(self, text: str, tables: Tables) -> Fraction:
        length, size = super().read(text, tables), self.unit_size(text)
        if size is None:
            raise Refusal("bad-value", _("“{text}” needs its unit: {text}ft or {text}m.", text=text.strip()))
        return length / FOOT if size == FOOT else length * _FEET_PER_METRE


FEET = _Feet()


def feet_text(feet: Fraction | int) -> str:
    return _("{feet} ft ({metres})", feet=number(feet, 1), metres=metres(feet / _FEET_PER_METRE))


def land_speed(printed: int | str | None, tables: Tables) -> Fraction | None:
    """That of a sheet, if it begins with one and gives its unit."""
    found = re.match(r"[0-9]{1,4}(?:[.,][0-9]{1,2})? ?(?:m|ft|feet|pieds)\b", str(printed).lower())
    return FEET.read(found[0], tables) if found else None
