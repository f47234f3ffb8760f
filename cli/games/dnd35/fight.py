from meneuse.cli.games.d20.views.fight import WORDS, account
from meneuse.cli.games.dnd35.views.rolls import MASSIVE_RULING
from meneuse.cli.games.fighting.command import command
from meneuse.rules.dnd35.own import own_tables

COMMAND = command(account, WORDS, [MASSIVE_RULING], own_tables=own_tables)
