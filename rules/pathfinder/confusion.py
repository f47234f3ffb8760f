"""What a confused creature does with its round."""

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice
from meneuse.rules.errors import check_range
from meneuse.rules.facts import Added
from meneuse.rules.pathfinder._table import Behaviour
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE, ConditionTable, ability_modifier
from meneuse.tables import BUILTIN, Tables

__all__ = ["Behaviour", "Confused", "confusion"]


class Confused(Struct, frozen=True):
    """`damage` is what it does to itself."""

    behaviour: Behaviour
    damage: int

    @property
    def value(self) -> Behaviour:
        return self.behaviour


def confusion(dice: Dice, *, strength: int = AVERAGE_SCORE, tables: Tables = BUILTIN) -> Confused:
    """For a round in which it has no attacker to turn on."""
    check_range("strength", strength, 1)
    table = tables[ConditionTable].confusion
    behaviour = dice.pick(Bands.of_ranges(table.faces), "behaviour")
    if behaviour != "self-harm":
        return Confused(behaviour, 0)
    rolled = dice.total(table.self_harm, "damage")
    damage = Added.of("total-damage", ("base", rolled), ("strength", max(0, ability_modifier(strength))))
    if len(damage.terms) > 1:
        dice.note(damage)
    return Confused(behaviour, max(0, damage.total))
