"""One round spent smothering a fire."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.fight.effects import Aftermath, Effects, hurt
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.burn import BurnTable
from meneuse.rules.runequest.effects import Ignited
from meneuse.tables import BUILTIN, Table, Tables

MAX_LOCATIONS = 100
_OUT = -1


class ExtinguishTable(Table, frozen=True):
    ID = "runequest/extinguish"

    smothering: Expression


class Tended(Struct, frozen=True):
    location: str | None
    damage: int
    burning: bool


class Extinguishing(Struct, frozen=True):
    """`burning` counts the locations still on fire, and `wounds` has the damage to each of them, least first.

    `tended` has those that were named. Exact dice give none.
    """

    damage: int
    burning: int
    wounds: tuple[int, ...]
    tended: tuple[Tended, ...] = ()

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        effects: Effects = hurt(self.damage - sum(one.damage for one in self.tended))
        for one in self.tended:
            effects += (*hurt(one.damage, one.location, blow=False), Ignited(one.location, one.burning))
        return Aftermath(effects)


class Smothered(Struct, frozen=True):
    """Follows each smothering die."""

    fire: int
    smothering: int


@checked
def extinguish(
    dice: Dice,
    locations: Annotated[int, Meta(ge=1, le=MAX_LOCATIONS)] = 1,
    *,
    places: Sequence[str | None] = (),
    tables: Tables = BUILTIN,
) -> Extinguishing:
    """Every location's damage is rolled first, then every smothering die, in the same order.

    `places` name the first of them.
    """
    left: list[int] = []

    def flare(dice: Dice) -> int:
        return dice.total(tables[BurnTable].damage, "fire")

    def smother(dice: Dice, fire: int) -> int:
        smothering = dice.total(tables[ExtinguishTable].smothering, "smothering")
        dice.note(Smothered(fire, smothering))
        left.append(_OUT if smothering > fire else fire - smothering)
        return left[-1]

    wounds = tuple(wound for wound in dice.abreast(flare, smother, locations) if wound != _OUT)
    tended = (Tended(place, max(0, wound), wound != _OUT) for place, wound in zip(places, left, strict=False))
    return Extinguishing(sum(wounds), len(wounds), wounds, () if dice.exact else tuple(tended))
