"""What a confused creature does with its round."""

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice
from meneuse.rules.dnd35.tables import Behaviour, ConditionTable
from meneuse.rules.fight.effects import Aftermath
from meneuse.tables import BUILTIN, Tables

__all__ = ["Behaviour", "Confused", "confusion"]


class Confused(Struct, frozen=True):
    behaviour: Behaviour

    @property
    def value(self) -> Behaviour:
        return self.behaviour

    def aftermath(self) -> Aftermath:
        """None, but the line of an owed roll always has `--apply`."""
        return Aftermath()


def confusion(dice: Dice, *, tables: Tables = BUILTIN) -> Confused:
    """For a round in which it has no attacker to turn on."""
    return Confused(dice.pick(Bands.of_ranges(tables[ConditionTable].confusion), "behaviour"))
