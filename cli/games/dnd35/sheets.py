"""A sheet of D&D 3.5 is that of the d20 games, less the numbers for manoeuvres."""

from meneuse.cli.games.d20 import sheets
from meneuse.cli.games.d20.sheets import FAULTS as FAULTS
from meneuse.cli.games.d20.sheets import show as show


def template() -> str:
    return sheets.template(maneuvers=False)
