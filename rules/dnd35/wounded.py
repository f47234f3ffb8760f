"""What the dying and the stable share: a d100, and the same death whatever their Constitution."""

from msgspec import Struct

from meneuse.rules.dice import Bands, Dice
from meneuse.rules.fight.games_table import GamesTable
from meneuse.tables import Tables


class Tried(Struct, frozen=True):
    """Follows a d100 in the record."""

    chance: int
    success: bool


def dead_at(tables: Tables) -> int:
    """So many hit points below 0."""
    return tables[GamesTable].dead_at["dnd35"]


def luck_roll(dice: Dice, chance: int, purpose: str) -> bool:
    dice.announce("chance", chance)
    success = dice.pick(Bands.percent(chance), purpose)
    dice.note(Tried(chance, success))
    return success
