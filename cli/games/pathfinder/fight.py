from meneuse.cli.games.d20.exchange import WORDS
from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.fighting.d20 import account

COMMAND = command(account, WORDS)
