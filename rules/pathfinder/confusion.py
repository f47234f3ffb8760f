"""What a confused creature does with its round."""

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.d20.attacks.arms import all_routines, arm_in
from meneuse.rules.d20.attacks.tactics import TacticsTable, weapon_types
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, ability_modifier
from meneuse.rules.d20.conditions.table import Behaviour, ConditionTable
from meneuse.rules.d20.defences.reduction import through
from meneuse.rules.d20.sheets.stat_block import NO_STAT_BLOCK, StatBlock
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
def confusion(
    dice: Dice, *, strength: Positive = AVERAGE_SCORE, block: StatBlock = NO_STAT_BLOCK, tables: Tables = BUILTIN
) -> Confused:
    """For a round in which it has no attacker to turn on. It hurts itself with the first weapon of its stat `block`."""
    table = tables[ConditionTable].confusion
    behaviour = dice.pick(Bands.of_ranges(table.faces), "behaviour")
    if behaviour != "self-harm":
        return Confused(behaviour, 0)
    rolled = dice.total(table.self_harm, "damage")
    damage = Added.of("total-damage", ("base", rolled), ("strength", max(0, ability_modifier(strength))))
    felt = through(block.defences, max(0, damage.total), _weapon_in_hand(block, tables), tables)
    replace(damage, terms=damage.terms + felt.terms[1:]).tell(dice)
    return Confused(behaviour, felt.total)


def _weapon_in_hand(block: StatBlock, tables: Tables) -> frozenset[str]:
    """What it is to the creature's own defences."""
    table = tables[TacticsTable]
    for routine in all_routines(block):
        return weapon_types(block, routine[0], arm_in(routine, routine[0], tables, table.weapons), table)
    return frozenset({"weapon"})
