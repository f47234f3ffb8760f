from meneuse.cli.games.d20.area import command
from meneuse.cli.games.d20.rulings import ORDER_ASSUMED

COMMAND = command([ORDER_ASSUMED], ["defences"])
