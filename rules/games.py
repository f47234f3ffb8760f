"""The games by name. Each is imported only when it is asked for, since a line pays for all that it imports."""

from collections.abc import Sequence
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, cast

from meneuse.rules.dice import Dice
from meneuse.rules.fight.game import Conditions, Contender, Game, Owed, Status
from meneuse.rules.names import fold
from meneuse.tables import BUILTIN, Tables

if TYPE_CHECKING:
    from meneuse.rules.fight.combat import Rolled
    from meneuse.rules.runequest.poison import PoisonTable

__all__ = ["game"]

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


class _WhenHeld:
    """Stands for the d20 conditions, and imports them only once it is asked about more than someone who holds none."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    @cached_property
    def _conditions(self) -> Conditions:
        from meneuse.rules.d20.conditions.queries import D20Conditions

        return D20Conditions(self._tables)

    def __getattr__(self, name: str) -> Any:
        return vars(self).setdefault(name, getattr(self._conditions, name))

    def counted(self, held: Sequence[str], status: Status) -> tuple[str, ...]:
        return self._conditions.counted(held, status) if held or status != "ok" else ()

    def in_effect(self, counted: Sequence[str], dex: int | None) -> tuple[tuple[str, ...], int, int]:
        return self._conditions.in_effect(counted, dex) if counted else ((), 0, 0)

    def disabling(self, counted: Sequence[str]) -> str | None:
        return self._conditions.disabling(counted) if counted else None

    def drained(self, held: Sequence[str]) -> int:
        return self._conditions.drained(held) if held else 0


def game(name: str, tables: Tables = BUILTIN) -> Game[Any, Any]:
    """Every game has the conditions of the d20 games, since the others' texts list none."""
    shape: type[Game[Any, Any]] = _class_of(name)
    tables = shape.own_tables(tables)
    return shape(cast(Conditions, _WhenHeld(tables)), tables)


@cache
def _class_of(name: str) -> Any:
    class_name = _CLASSES[name]
    return getattr(import_module(f"meneuse.rules.{name}.fighter"), class_name)


def roll_owed(dice: Dice, one: Contender[Any, Any], owed: Owed, tables: Tables) -> "Rolled":
    """The roll is of any game, since a RuneQuest fighter may bleed by Pathfinder's rule."""
    rolled: Rolled = import_module(f"meneuse.rules.{owed.system}.combat").roll_owed(dice, one, owed, tables)
    return rolled


def named(text: str) -> GameId | None:
    return next((key for key, others in SPELLINGS.items() if fold(text) in (key, *others.split())), None)


def antidotes(tables: Tables) -> "PoisonTable":
    """A scene of any game has RuneQuest's rule for them."""
    from meneuse.rules.runequest.poison import PoisonTable

    return tables[PoisonTable]
