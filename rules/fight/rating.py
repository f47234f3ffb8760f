"""Challenge ratings, and the little that an encounter or its experience needs to know of someone."""

import re
from fractions import Fraction
from typing import Literal, cast, get_args

from msgspec import Struct

from meneuse.rules.fight.combatant import Combatant, Name
from meneuse.tables import Positive

Fractional = Literal["1/10", "1/8", "1/6", "1/4", "1/3", "1/2"]
Rating = Positive | Fractional

_SIGNS = {"½": "1/2", "⅓": "1/3", "¼": "1/4", "⅙": "1/6", "⅛": "1/8"}


class Rated(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A scene's file keeps these for those who were down when they left it."""

    name: Name
    cr: Rating | None = None
    hd: Positive | None = None
    side: Name | None = None
    player: bool = False

    @staticmethod
    def of(one: Combatant) -> "Rated":
        return Rated(one.name, one.sheet.get("cr"), one.hd, one.side, one.player)


class Foe(Struct, frozen=True):
    """`xp` is None with no `cr`, and in a game that gives none."""

    name: str
    cr: Rating | None
    xp: int | None = None


class Award(Struct, frozen=True):
    """`xp` and `each`, a player's share, are None unless they can be known. `at_least` is what the rated foes give.

    `apl` is the players' level, if they all have one.
    """

    foes: tuple[Foe, ...]
    players: tuple[str, ...]
    xp: int | None = None
    each: int | None = None
    at_least: int | None = None
    apl: int | None = None

    @property
    def value(self) -> int | None:
        return self.xp


def rating_of(text: str) -> Rating | None:
    """`3`, `1/2`, `½`, or a decimal such as `0.33`."""
    text = _SIGNS.get(text.strip(), text.replace(" ", "").replace("⁄", "/").replace(",", "."))
    if whole := re.fullmatch(r"([1-9][0-9]{0,5})(?:\.0+)?", text):
        return int(whole[1])
    decimal = float(text) if re.fullmatch(r"0?\.[0-9]{1,20}", text) else 0
    near = (own for own in get_args(Fractional) if text == own or abs(decimal - float(Fraction(own))) < 0.007)
    return cast(Rating | None, next(near, None))
