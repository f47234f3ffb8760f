"""One roll of damage on several creatures, who each save: the rule of both d20 games."""

from meneuse.rules.d20.attacks.area import Area, Caught, area

__all__ = ["Area", "Caught", "area"]
