"""A sheet of D&D 3.5 is that of the d20 games, less the numbers for manoeuvres."""

from meneuse.cli.games.d20 import sheets
from meneuse.cli.games.d20.sheets import FAULTS as FAULTS
from meneuse.cli.games.d20.sheets import choices as choices
from meneuse.cli.games.d20.sheets import details_rows as details_rows
from meneuse.cli.games.d20.sheets import reminders as reminders
from meneuse.cli.games.d20.sheets import show as show
from meneuse.rules.d20.details import details as details


def template() -> str:
    return sheets.template(maneuvers=False)
