from meneuse.cli.games.d20.spell import command
from meneuse.rules.pathfinder.spell import spell

COMMAND = command(spell)
