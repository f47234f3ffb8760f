"""A Pathfinder fighter dies as far below 0 as its Constitution, and its nonlethal damage may turn lethal."""

from msgspec.structs import replace

from meneuse.rules.d20.fighters import game
from meneuse.rules.d20.fighters.fighter import Fighter, Health
from meneuse.rules.fight.effects import Hurt
from meneuse.rules.fight.games_table import GamesTable


class FighterTable(game.FighterTable, frozen=True):
    ID = "pathfinder/fighter"


class Pathfinder(game.D20Game):
    NAME = "pathfinder"
    TABLE = FighterTable

    def assumed_death(self, fighter: Fighter) -> int | None:
        known = fighter.con is not None or fighter.stat_block.nature.lifeless
        return None if known else -self._dead_at(None, self.tables[GamesTable])

    def _dead_at(self, con: int | None, table: GamesTable) -> int:
        return table.dead_at["pathfinder"] if con is None else con

    def _hurt(self, fighter: Fighter, health: Health, hurt: Hurt) -> Health:
        """Nonlethal damage past the maximum hit points is a loss like any other, so temporary hit points go first."""
        overflows = hurt.nonlethal and fighter.stat_block.defences.past_regeneration is None
        if overflows and fighter.max_hp is not None and not self.immunity(fighter, health, "nonlethal"):
            room = max(0, fighter.max_hp - self.drained(fighter, health) - health.nonlethal)
            if hurt.damage > room:
                health = super()._hurt(fighter, health, replace(hurt, damage=room))
                return self.apply(fighter, health, Hurt(hurt.damage - room))
        return super()._hurt(fighter, health, hurt)
