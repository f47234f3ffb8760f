from meneuse.cli.games.d20.fight import WORDS, account
from meneuse.cli.games.fighting.command import command

COMMAND = command(account, WORDS)
