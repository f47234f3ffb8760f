from meneuse.cli.declare import N_, assumed
from meneuse.cli.games.d20.use import command
from meneuse.rules.dnd35.tables import own_tables
from meneuse.rules.dnd35.use import use

_FATIGUE = assumed(
    N_("The fatigue after a rage lasts 10 minutes."), N_("The rules give it for the encounter, which has no length.")
)
COMMAND = command(use, [_FATIGUE], own_tables=own_tables)
