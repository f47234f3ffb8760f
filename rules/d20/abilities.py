"""The six abilities of the d20 games, and points lost from them."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct, field
from msgspec.structs import astuple

from meneuse.rules.limits import MAX_NUMBER
from meneuse.tables import Count

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
ABILITIES: tuple[Ability, ...] = get_args(Ability)
# Short and long, in English then in French.
NAMES: dict[Ability, tuple[str, ...]] = {
    "str": ("Str", "FOR", "strength", "force"),
    "dex": ("Dex", "DEX", "dexterity", "dextérité"),
    "con": ("Con", "CON", "constitution"),
    "int": ("Int", "INT", "intelligence"),
    "wis": ("Wis", "SAG", "wisdom", "sagesse"),
    "cha": ("Cha", "CHA", "charisma", "charisme"),
}
# The name of each as a field of a sheet or of an effect.
FIELDS: dict[Ability, str] = dict(zip(ABILITIES, ("strength", "dex", "con", "intelligence", "wis", "cha"), strict=True))
_LOSS = "-loss:"


class Points(Struct, frozen=True, forbid_unknown_fields=True):
    """So many of each ability."""

    strength: Count = field(default=0, name="str")
    dex: Count = 0
    con: Count = 0
    intelligence: Count = field(default=0, name="int")
    wis: Count = 0
    cha: Count = 0

    def of(self, ability: str) -> int:
        return self.listed().get(ability, 0)

    def plus(self, ability: str, points: int) -> "Points":
        """The result never goes below 0."""
        return Points(*(min(max(0, self.of(one) + points * (one == ability)), MAX_NUMBER) for one in ABILITIES))

    def listed(self) -> dict[str, int]:
        """The points of each ability that has any."""
        return {ability: points for ability, points in zip(ABILITIES, astuple(self), strict=True) if points}


NO_POINTS = Points()


def loss_text(ability: Ability, points: int) -> str:
    """A loss is written as one more condition, so that every rule that counts conditions counts it too.

    A gain is a loss of fewer than 0 points.
    """
    return f"{ability}{_LOSS}{points}"


def is_loss(condition: object) -> bool:
    return bool(losses([condition]))


def losses(conditions: Iterable[object]) -> dict[str, int]:
    """The points by which each score counts for less."""
    found: dict[str, int] = {}
    for ability, mark, points in (str(text).partition(_LOSS) for text in conditions):
        if mark and ability in ABILITIES and points.removeprefix("-").isdecimal():
            found[ability] = found.get(ability, 0) + int(points)
    return found
