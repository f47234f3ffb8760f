from meneuse.cli.games.d20.area import command
from meneuse.cli.games.d20.rulings import ORDER_FILLED
from meneuse.cli.games.dnd35.rolls import MASSIVE_RULING
from meneuse.rules.dnd35.tables import own_tables

COMMAND = command([ORDER_FILLED, MASSIVE_RULING], ["fighter"], own_tables=own_tables)
