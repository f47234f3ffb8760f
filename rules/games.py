"""The games by name, and what those without their own borrow: Pathfinder's conditions, and RuneQuest's antidotes."""

from collections.abc import Callable
from typing import Any, Literal

from meneuse.rules.d20.conditions.condition import ArmorClass as ArmorClass
from meneuse.rules.d20.conditions.queries import D20Conditions
from meneuse.rules.dnd35.fighter import DnD35
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.fight.game import Conditions, Game
from meneuse.rules.homebrew.fighter import Homebrew
from meneuse.rules.indecises.fighter import Indecises
from meneuse.rules.names import fold
from meneuse.rules.pathfinder.fighter import Pathfinder
from meneuse.rules.runequest.fighter import RuneQuest
from meneuse.rules.runequest.poison import PoisonTable
from meneuse.tables import BUILTIN, Tables

__all__ = ["GameId", "game"]

GameId = Literal["pathfinder", "runequest", "dnd35", "homebrew", "indecises"]
DEFAULT_GAME: GameId = "pathfinder"

# As a file may name them, folded.
SPELLINGS: dict[GameId, str] = {
    "pathfinder": "pf pf1 pathfinder1",
    "runequest": "rq rqg runequestglorantha",
    "dnd35": "dnd dd dd35",
    "homebrew": "maison systememaison 2d10",
    "indecises": "lesreglesindecises reglesindecises",
}

_GAMES: dict[str, Callable[[Conditions, Tables], Game[Any, Any]]] = {
    "pathfinder": Pathfinder,
    "runequest": RuneQuest,
    "dnd35": DnD35,
    "homebrew": Homebrew,
    "indecises": Indecises,
}


def game(name: str, tables: Tables = BUILTIN) -> Game[Any, Any]:
    tables = own_tables(tables) if name == "dnd35" else tables.plain
    return _GAMES[name](D20Conditions(tables), tables)


def named(text: str) -> GameId | None:
    return next((key for key, others in SPELLINGS.items() if fold(text) in (key, *others.split())), None)


def antidotes(tables: Tables) -> PoisonTable:
    return tables[PoisonTable]
