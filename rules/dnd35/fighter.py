"""A D&D 3.5 fighter is Pathfinder's, but dies at the same hit points whatever its Constitution, may die of one
massive blow, and never does of nonlethal damage.
"""

from meneuse.rules.d20.fighters import fighter as pathfinder
from meneuse.rules.d20.fighters.fighter import Fighter, Health, Pathfinder
from meneuse.rules.fight.games_table import GamesTable
from meneuse.tables import Count, Positive

__all__ = ["Fighter", "FighterTable", "Health"]


class FighterTable(pathfinder.FighterTable, frozen=True):
    ID = "dnd35/fighter"
    NO_VITALS = ("undead", "construct", "ooze", "plant")

    massive_damage: Positive
    massive_damage_dc: Count


class DnD35(Pathfinder):
    NAME = "dnd35"
    CAPS_NONLETHAL = False
    TABLE = FighterTable

    def assumed_death(self, fighter: Fighter) -> None:
        return None

    def save_owed(self, fighter: Fighter, health: Health, damage: int) -> int | None:
        table = self.tables[FighterTable]
        if damage < table.massive_damage or self.immunity(fighter, health, "massive-damage"):
            return None
        return None if self.status(fighter, health) == "dead" else table.massive_damage_dc

    def _dead_at(self, con: int | None, table: GamesTable) -> int:
        return table.dead_at["dnd35"]
