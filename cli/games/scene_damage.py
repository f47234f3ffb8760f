"""The types of damage and the immunities, which a scene of any game borrows from Pathfinder when it needs them."""

import meneuse.cli.games.d20.views.rolls  # noqa: F401  (the view of an incorporeal target's d100)
from meneuse.cli.games.d20.views.creatures import immune_text
from meneuse.cli.games.d20.views.defences import DAMAGE_TYPES, DEFENCES
from meneuse.cli.games.d20.views.wounds import wound_texts

__all__ = ["DAMAGE_TYPES", "DEFENCES", "immune_text", "wound_texts"]
