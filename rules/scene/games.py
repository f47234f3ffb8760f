"""What a scene does differently in each game."""

from typing import Literal, get_args

from meneuse.rules.runequest.location import Location
from meneuse.rules.runequest.time import TimeTable
from meneuse.tables import Count, Positive, Signed, Table, Tables

__all__ = ["Game", "GamesTable"]

Game = Literal["pathfinder", "runequest", "dnd35", "homebrew", "indecises"]
D20_GAMES = ("pathfinder", "dnd35")


class Body(Table, frozen=True):
    unconscious_at: Count
    location_divisor: Positive
    location_least: Positive
    location_bonus: dict[Location, Signed]

    def locations(self, hit_points: int) -> dict[Location, int]:
        base = max(self.location_least, -(-hit_points // self.location_divisor))
        return {location: base + self.location_bonus.get(location, 0) for location in get_args(Location)}


class GamesTable(Table, frozen=True):
    ID = "scene/games"

    round_seconds: dict[Literal["pathfinder", "dnd35", "homebrew", "indecises"], Positive]
    dead_at: dict[Literal["pathfinder", "dnd35"], Positive]
    runequest: Body


def round_seconds(game: Game, tables: Tables) -> int:
    return tables[TimeTable].round_seconds if game == "runequest" else tables[GamesTable].round_seconds[game]
