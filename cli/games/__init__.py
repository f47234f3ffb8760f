"""One folder for each game: its commands, views, words and French."""

from meneuse.cli.games import dnd35, homebrew, indecises, pathfinder, runequest
from meneuse.cli.reading.choices import Choice
from meneuse.cli.reading.vocabulary import Vocabulary

_IN_ORDER = (runequest.GAME, pathfinder.GAME, dnd35.GAME, homebrew.GAME, indecises.GAME)
GAMES = {str(game.system): game for game in _IN_ORDER}
GAME_NAME = Choice(Vocabulary({system: game.spellings for system, game in GAMES.items()}))
