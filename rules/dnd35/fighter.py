"""A D&D 3.5 fighter is Pathfinder's, but dies at the same hit points whatever its Constitution, may die of one
massive blow, and never does of nonlethal damage.
"""

from meneuse.rules.fight.games_table import GamesTable
from meneuse.rules.pathfinder import fighter as pathfinder
from meneuse.rules.pathfinder.fighter import Fighter, Health, Pathfinder
from meneuse.rules.pathfinder.sheet import Sheet
from meneuse.tables import Count, Positive

__all__ = ["Fighter", "FighterTable", "Health"]


class FighterTable(pathfinder.FighterTable, frozen=True):
    ID = "dnd35/fighter"

    massive_damage: Positive
    massive_damage_dc: Count


class DnD35(Pathfinder):
    NAME = "dnd35"
    CAPS_NONLETHAL = False
    TABLE = FighterTable

    def _immunities(self, sheet: Sheet) -> tuple[str, ...]:
        """What takes no critical hit takes no sneak attack."""
        return super()._immunities(sheet) + ("precision",) * ("critical-hits" in sheet.immune)

    def assumed_death(self, fighter: Fighter) -> None:
        return None

    def save_owed(self, fighter: Fighter, health: Health, damage: int) -> int | None:
        table = self.tables[FighterTable]
        if damage < table.massive_damage or fighter.block.lifeless or self.status(fighter, health) == "dead":
            return None
        return table.massive_damage_dc

    def _dead_at(self, con: int | None, table: GamesTable) -> int:
        return table.dead_at["dnd35"]
