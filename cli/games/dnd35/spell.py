from meneuse.cli.games.d20.spell import command
from meneuse.rules.dnd35.spell import spell
from meneuse.rules.dnd35.tables import own_tables

COMMAND = command(spell, own_tables=own_tables)
