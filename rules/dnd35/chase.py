"""A chase is as in Pathfinder."""

from meneuse.rules.pathfinder.chase import Chase, chase

__all__ = ["Chase", "chase"]
