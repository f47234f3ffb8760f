"""Catching fire, and burning until it is put out."""

from msgspec import Struct

from meneuse.rules.d20.ailments.lingering import Aflame
from meneuse.rules.d20.defences.reduction import through
from meneuse.rules.d20.rolls import save_roll
from meneuse.rules.d20.sheets.stat_block import NO_DEFENCES, Defences
from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Count, Positive, Signed, Table, Tables

# Whether it burns, and the damage that would yet kill it.
_State = tuple[bool, int | None]


class BurnTable(Table, frozen=True):
    ID = "pathfinder/burn"

    dc: Count
    damage: Expression
    smother: Signed


class Burn(Struct, frozen=True):
    damage: int
    burning: bool
    dead: bool = False

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath((*hurt(self.damage, blow=False, types=("fire",)), Aflame(self.burning)))


@checked
def burn(
    dice: Dice,
    reflex: Signed,
    *,
    rounds: Rounds | None = None,
    smother: bool = False,
    defences: Defences = NO_DEFENCES,
    fatal: Positive | None = None,
    tables: Tables = BUILTIN,
) -> Burn:
    """Play until a save succeeds, for `rounds` rounds at most. Each round's damage meets the `defences`.

    It stops once that adds up to `fatal`.
    """
    table = tables[BurnTable]

    def scorch(dice: Dice, state: _State) -> tuple[_State, int]:
        dice.note(Round())
        if save_roll(dice, reflex + table.smother * smother, table.dc, "reflex"):
            return (False, None), 0
        felt = through(defences, max(0, dice.total(table.damage, "damage")), ("fire",), tables)
        felt.tell(dice)
        return (True, state[1] and max(0, state[1] - felt.total)), felt.total

    def is_over(state: _State) -> bool:
        return not state[0] or state[1] == 0

    start: _State = (True, fatal)
    (burning, life), damage = (
        dice.tally(scorch, start, rounds, is_over) if rounds else dice.accrue(scorch, start, is_over)
    )
    return Burn(damage, burning and life != 0, life == 0)
