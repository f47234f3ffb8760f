from meneuse.cli.games.d20.exchange import WORDS
from meneuse.cli.games.d20.fight import account
from meneuse.cli.games.fighting.command import command

COMMAND = command(account, WORDS)
