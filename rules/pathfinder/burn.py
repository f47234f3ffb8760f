"""Catching fire, and burning until it is put out."""

from msgspec import Struct

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.pathfinder.block import Defences
from meneuse.rules.pathfinder.defences import through
from meneuse.rules.pathfinder.marks import Aflame
from meneuse.rules.pathfinder.rolls import save_roll
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables

__all__ = ["Burn", "BurnTable", "burn"]

_BARE = Defences()


class BurnTable(Table, frozen=True):
    ID = "pathfinder/burn"

    dc: Count
    damage: Expression
    smother: Signed


class Burn(Struct, frozen=True):
    damage: int
    burning: bool

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath((*hurt(self.damage), Aflame(self.burning)))


@checked
def burn(
    dice: Dice,
    reflex: Signed,
    *,
    rounds: Rounds | None = None,
    smother: bool = False,
    defences: Defences = _BARE,
    tables: Tables = BUILTIN,
) -> Burn:
    """Play until a save succeeds, for `rounds` rounds at most. Each round's damage meets the `defences`."""
    table = tables[BurnTable]

    def scorch(dice: Dice, _: bool) -> tuple[bool, int]:
        dice.note(Round())
        if save_roll(dice, reflex + table.smother * smother, table.dc, "reflex"):
            return False, 0
        felt = through(defences, max(0, dice.total(table.damage, "damage")), ("fire",), tables)
        felt.tell(dice)
        return True, felt.total

    burning, damage = dice.tally(scorch, True, rounds, lambda burning: not burning)
    return Burn(damage, burning)
