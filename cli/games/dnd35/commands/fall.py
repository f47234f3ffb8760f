from meneuse.cli.games.dnd35.sharing import own
from meneuse.cli.games.pathfinder.commands import fall as pathfinder

COMMAND = own(pathfinder.COMMAND)
