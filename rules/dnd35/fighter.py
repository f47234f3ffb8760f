"""A D&D 3.5 fighter dies at the same hit points whatever its Constitution, and may die of one massive blow."""

from collections.abc import Sequence

from meneuse.rules.d20.fighters import game
from meneuse.rules.d20.fighters.fighter import Fighter, Health
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.fight.games_table import GamesTable
from meneuse.tables import Count, Positive


class FighterTable(game.FighterTable, frozen=True):
    ID = "dnd35/fighter"
    NO_VITALS = ("undead", "construct", "ooze", "plant")

    massive_damage: Positive
    massive_damage_dc: Count


class DnD35(game.D20Game):
    NAME = "dnd35"
    TABLE = FighterTable
    own_tables = staticmethod(own_tables)

    def save_owed(self, fighter: Fighter, health: Health, damage: int, types: Sequence[str] = ()) -> int | None:
        table, defences = self.tables[FighterTable], fighter.stat_block.defences
        if defences.past_regeneration is not None and not defences.overcome_by(types):
            return None
        if damage < table.massive_damage or self.immunity(fighter, health, "massive-damage"):
            return None
        return None if self.status(fighter, health) == "dead" else table.massive_damage_dc

    def _dead_at(self, con: int | None, table: GamesTable) -> int:
        return table.dead_at["dnd35"]
