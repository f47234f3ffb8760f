from meneuse.cli.games.d20.exchange import WORDS
from meneuse.cli.games.dnd35.rolls import MASSIVE_RULING
from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.fighting.d20 import RULINGS, account, label_text
from meneuse.rules.dnd35.tables import own_tables

COMMAND = command(account, WORDS, [MASSIVE_RULING, *RULINGS], own_tables=own_tables, label_text=label_text)
