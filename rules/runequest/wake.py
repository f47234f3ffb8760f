"""Coming round after being knocked out."""

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.duration import Duration
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Aftermath, EndIn
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.check import pass_roll
from meneuse.tables import BUILTIN, Positive, Table, Tables


class WakeTable(Table, frozen=True):
    ID = "runequest/wake"

    con_multiplier: Positive


class Waking(Struct, frozen=True):
    """`rounds` starts with the one after the blow, and includes the one at whose end the victim wakes."""

    rounds: int
    chance: int

    @property
    def value(self) -> int:
        return self.rounds

    def aftermath(self) -> Aftermath:
        return Aftermath((EndIn("unconscious", Duration(rounds=self.rounds)),))


@checked
def wake(dice: Dice, con: Positive, *, tables: Tables = BUILTIN) -> Waking:
    """Roll each round until a success."""
    chance = con * tables[WakeTable].con_multiplier

    def stir(dice: Dice, _: bool) -> tuple[bool, int]:
        dice.note(Round())
        return pass_roll(dice, chance, "con", tables), 1

    _, rounds = dice.tally(stir, False, None, lambda awake: awake)
    return Waking(rounds, chance)
