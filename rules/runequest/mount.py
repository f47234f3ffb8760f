"""Keeping control of a mount that was not trained for battle."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.facts import Added
from meneuse.rules.ranges import checked
from meneuse.rules.runequest.check import is_hopeless, level_roll, skill_roll, succeeded
from meneuse.tables import BUILTIN, Count, Tables

MountOutcome = Literal["steady", "calmed", "bolted"]


class Mount(Struct, frozen=True):
    outcome: MountOutcome
    chance: int

    @property
    def value(self) -> MountOutcome:
        return self.outcome


@checked
def mount(dice: Dice, ride: Count, modifier: int = 0, *, tables: Tables = BUILTIN) -> Mount:
    """A Ride roll, and after a failure a second one, which takes all the next round."""
    term = "modifiers", modifier
    chance, hopeless = Added.of("chance", ("skill", ride), term), is_hopeless(ride, [term])
    if succeeded(skill_roll(dice, chance, "ride", tables, hopeless=hopeless)):
        return Mount("steady", chance.total)
    calmed = succeeded(level_roll(dice, chance.total, "calming", tables, hopeless=hopeless))
    return Mount("calmed" if calmed else "bolted", chance.total)
