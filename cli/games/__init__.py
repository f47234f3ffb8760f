"""One folder for each game: its commands, views, words and French."""

from meneuse.cli.games import dnd35, homebrew, indecises, pathfinder, runequest

_IN_ORDER = (runequest.GAME, pathfinder.GAME, dnd35.GAME, homebrew.GAME, indecises.GAME)
GAMES = {str(game.system): game for game in _IN_ORDER}
