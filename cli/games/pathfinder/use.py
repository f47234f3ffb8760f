from meneuse.cli.games.d20.use import command
from meneuse.rules.pathfinder.use import use

COMMAND = command(use, [])
