"""A chase is as in Pathfinder."""

from meneuse.rules.d20.hazards.chase import Chase, chase

__all__ = ["Chase", "chase"]
