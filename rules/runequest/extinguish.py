"""One round spent smothering a fire."""

from typing import Annotated

from msgspec import Meta, Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.burn import BurnTable
from meneuse.tables import BUILTIN, Table, Tables

__all__ = ["ExtinguishTable", "Extinguishing", "extinguish"]

MAX_LOCATIONS = 100
_OUT = -1


class ExtinguishTable(Table, frozen=True):
    ID = "runequest/extinguish"

    smothering: Expression


class Extinguishing(Struct, frozen=True):
    """`burning` counts the locations still on fire, and `wounds` has the damage to each of them, least first."""

    damage: int
    burning: int
    wounds: tuple[int, ...]

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.damage))


class Smothered(Struct, frozen=True):
    """Follows each smothering die."""

    fire: int
    smothering: int


@checked
def extinguish(
    dice: Dice, locations: Annotated[int, Meta(ge=1, le=MAX_LOCATIONS)] = 1, *, tables: Tables = BUILTIN
) -> Extinguishing:
    """Every location's damage is rolled first, then every smothering die, in the same order."""

    def flare(dice: Dice) -> int:
        return dice.total(tables[BurnTable].damage, "fire")

    def smother(dice: Dice, fire: int) -> int:
        smothering = dice.total(tables[ExtinguishTable].smothering, "smothering")
        dice.note(Smothered(fire, smothering))
        return _OUT if smothering > fire else fire - smothering

    wounds = tuple(wound for wound in dice.abreast(flare, smother, locations) if wound != _OUT)
    return Extinguishing(sum(wounds), len(wounds), wounds)
