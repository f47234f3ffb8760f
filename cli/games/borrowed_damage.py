"""The types of damage, which a scene of any game borrows from Pathfinder. Only `scene hurt` pays for their import."""

import meneuse.cli.games.pathfinder.views.rolls  # noqa: F401  (the view of an incorporeal target's d100)
from meneuse.cli.games.pathfinder.views.damage_types import DAMAGE_TYPES, DEFENCES

__all__ = ["DAMAGE_TYPES", "DEFENCES"]
