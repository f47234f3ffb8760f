"""Going through an opponent's square."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.dnd35.contest import ContestTable, Party, Side, Size, wins
from meneuse.rules.fight.effects import Aftermath, become
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Table, Tables

Outcome = Literal["passed", "knocked-down", "repelled", "fell", "impossible"]


class OverrunTable(Table, frozen=True):
    ID = "dnd35/overrun"

    recoil_squares: Count


class Overrun(Struct, frozen=True):
    """The attacker goes back `recoil` squares."""

    outcome: Outcome
    bonus: int
    vs: Side
    provokes: bool = True
    prone: Party | None = None
    recoil: int = 0

    @property
    def value(self) -> Outcome:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath(become("prone", self.prone == "attacker"), become("prone", self.prone == "defender"))


@checked
def overrun(
    dice: Dice,
    bonus: Signed,
    vs: Signed,
    *,
    size: Size = "medium",
    vs_size: Size = "medium",
    improved: bool = False,
    stable: bool = False,
    avoid: bool = False,
    dex_modifier: Signed | None = None,
    vs_str_modifier: Signed | None = None,
    tables: Tables = BUILTIN,
) -> Overrun:
    """Strength against Strength or Dexterity, unless the defender would `avoid` it and no Improved feat prevents that.

    `dex_modifier` and `vs_str_modifier` serve in the second check alone, which follows a successful block.
    """
    contest = tables[ContestTable]
    attacker = contest.side("attacker", bonus, size, improved=improved)
    defender = contest.side("defender", vs, vs_size, stable=stable)
    ours, theirs = attacker.total, Side(defender.total)
    if not contest.can_topple(size, vs_size):
        return Overrun("impossible", ours, theirs, provokes=False)
    if avoid and not improved:
        return Overrun("passed", ours, theirs)
    if wins(dice, attacker, defender):
        return Overrun("knocked-down", ours, theirs, prone="defender")
    recoil = tables[OverrunTable].recoil_squares
    if wins(dice, *contest.reversal(bonus, vs, size, vs_size, dex_modifier, vs_str_modifier)):
        return Overrun("repelled", ours, theirs, recoil=recoil)
    return Overrun("fell", ours, theirs, prone="attacker", recoil=recoil)
