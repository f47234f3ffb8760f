"""One creature runs after another: the rule of both d20 games."""

from meneuse.rules.d20.hazards.chase import Chase, chase

__all__ = ["Chase", "chase"]
