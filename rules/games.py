"""The games by name. Each is imported only when it is asked for, since a line pays for all that it imports."""

from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal

from meneuse.rules.d20.conditions.queries import D20Conditions
from meneuse.rules.fight.game import Game
from meneuse.rules.names import fold
from meneuse.tables import BUILTIN, Tables

if TYPE_CHECKING:
    from meneuse.rules.runequest.poison import PoisonTable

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

# The `Game` in each package's `fighter.py`.
_CLASSES = {
    "pathfinder": "Pathfinder",
    "runequest": "RuneQuest",
    "dnd35": "DnD35",
    "homebrew": "Homebrew",
    "indecises": "Indecises",
}


def game(name: str, tables: Tables = BUILTIN) -> Game[Any, Any]:
    """Every game has the conditions of the d20 games, since the others' texts list none."""
    shape: type[Game[Any, Any]] = _class_of(name)
    tables = shape.own_tables(tables)
    return shape(D20Conditions(tables), tables)


@cache
def _class_of(name: str) -> Any:
    class_name = _CLASSES[name]
    return getattr(import_module(f"meneuse.rules.{name}.fighter"), class_name)


def named(text: str) -> GameId | None:
    return next((key for key, others in SPELLINGS.items() if fold(text) in (key, *others.split())), None)


def antidotes(tables: Tables) -> "PoisonTable":
    """A scene of any game has RuneQuest's rule for them."""
    from meneuse.rules.runequest.poison import PoisonTable

    return tables[PoisonTable]
