"""A flame held against someone, and the fire that it may start."""

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.ranges import Rounds, checked
from meneuse.rules.runequest.check import pass_roll
from meneuse.rules.runequest.effects import Ignited
from meneuse.rules.runequest.location import Body, own_name
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables


class BurnTable(Table, frozen=True):
    ID = "runequest/burn"

    damage: Expression
    pow_multiplier: Count


class Burn(Struct, frozen=True):
    """`interposed` says that armour came in the way, and `burning` that the fire outlasts the flame."""

    damage: int
    location: str | None
    interposed: bool
    burning: bool

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.damage, self.location, blow=False) + (Ignited(self.location),) * self.burning)


class Absorbed(Struct, frozen=True):
    """Follows a round's damage, when something stops part of it."""

    points: int
    damage: int


@checked
def burn(
    dice: Dice,
    *,
    rounds: Rounds = 1,
    pow: Positive | None = None,
    armor: Count | None = None,
    protection: Count = 0,
    flammable: bool = False,
    burning: bool = False,
    location: str | None = None,
    body: Body | None = None,
    tables: Tables = BUILTIN,
) -> Burn:
    """`pow` is for a victim who struggles or is touched by chance, and who may then get `armor` in the way.

    Armour whose points are not given stops the flame. The points of a `protection` spell always count.
    Someone already `burning` has no armour to put in the way.
    """
    table, location = tables[BurnTable], own_name(body, location)
    interposed = pow is not None and not burning and pass_roll(dice, pow * table.pow_multiplier, "pow", tables)
    if interposed and armor is None:
        return Burn(0, location, interposed, burning=False)
    stopped = protection + (armor if interposed and armor else 0)

    def scorch(dice: Dice, _: None) -> tuple[None, int]:
        if rounds > 1:
            dice.note(Round())
        damage = max(0, dice.total(table.damage, "damage") - stopped)
        if stopped:
            dice.note(Absorbed(stopped, damage))
        return None, damage

    _, damage = dice.tally(scorch, None, rounds)
    return Burn(damage, location, interposed, burning or (flammable and damage > 0))
