from meneuse.cli.games.d20.exchange import WORDS
from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.fighting.d20 import account, label_text

COMMAND = command(account, WORDS, label_text=label_text)
