from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.pathfinder.d20.fight_view import WORDS, account

COMMAND = command(account, WORDS)
