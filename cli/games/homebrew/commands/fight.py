from meneuse.cli.declare import N_, assumed
from meneuse.cli.games.fighting.command import command
from meneuse.cli.games.homebrew import options
from meneuse.cli.games.homebrew.views import exchange
from meneuse.cli.games.homebrew.views.fight import account

_TEMPORARY = assumed(
    N_("Temporary damage brings nobody down."), N_("The text does not say what it does to whoever takes it.")
)

COMMAND = command(
    account,
    exchange.WORDS,
    [exchange.TIES, _TEMPORARY],
    errors={**options.WEAPON_ERRORS, "unknown-weapon": N_("“{weapon}” is not in the table of weapons.")},
)
