"""What a confused creature does with its round."""

from msgspec import Struct

from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.conditions.table import Behaviour, ConditionTable
from meneuse.rules.dice import Bands, Dice
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Positive, Tables

__all__ = ["Behaviour", "Confused", "confusion"]


class Confused(Struct, frozen=True):
    """`damage` is what it does to itself."""

    behaviour: Behaviour
    damage: int

    @property
    def value(self) -> Behaviour:
        return self.behaviour

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.damage))


@checked
def confusion(dice: Dice, *, strength: Positive = AVERAGE_SCORE, tables: Tables = BUILTIN) -> Confused:
    """For a round in which it has no attacker to turn on."""
    table = tables[ConditionTable].confusion
    behaviour = dice.pick(Bands.of_ranges(table.faces), "behaviour")
    if behaviour != "self-harm":
        return Confused(behaviour, 0)
    rolled = dice.total(table.self_harm, "damage")
    damage = Added.of("total-damage", ("base", rolled), ("strength", max(0, ability_modifier(strength))))
    damage.tell(dice)
    return Confused(behaviour, max(0, damage.total))
