"""One folder for each game: its commands, views, words and French."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from meneuse.cli.errors import Refusal
from meneuse.cli.games import dnd35, homebrew, indecises, pathfinder, runequest
from meneuse.cli.language import _
from meneuse.cli.reading.choices import Choice
from meneuse.cli.reading.vocabulary import Vocabulary
from meneuse.cli.surroundings import Surroundings
from meneuse.cli.wording.phrases import headed, listed
from meneuse.tables import BUILTIN

if TYPE_CHECKING:
    from meneuse.rules.games import GameId

_IN_ORDER = (runequest.GAME, pathfinder.GAME, dnd35.GAME, homebrew.GAME, indecises.GAME)
GAMES = {str(game.system): game for game in _IN_ORDER}
GAME_NAME = Choice(Vocabulary({system: game.spellings for system, game in GAMES.items()}))


def named_game(name: str, source: str) -> "GameId":
    try:
        return cast("GameId", GAME_NAME.read(name, BUILTIN))
    except Refusal as refusal:
        refusal.message = headed(source, refusal.message)
        raise


def wrong_game(command: str, games: Iterable[str | None], game: str) -> Refusal:
    titles = {"games": listed(_(GAMES[str(own)].title) for own in games), "game": _(GAMES[game].title)}
    return Refusal("wrong-game", _("mj {command} is for {games}, not {game}.", command=command, **titles))


def usual_game(surroundings: Surroundings) -> "GameId | None":
    name = surroundings.environment.get("MJ_GAME", "").strip()
    return named_game(name, "MJ_GAME") if name else None
