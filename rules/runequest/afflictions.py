"""The effects of RuneQuest's hazards, which only its own fighters keep."""

from meneuse.rules.fight.effects import GameEffect

__all__ = ["Envenomed", "Ignited", "Resisted"]


class Ignited(GameEffect, frozen=True):
    """A `location` is `burning`, or no longer is."""

    location: str | None
    burning: bool = True


class Envenomed(GameEffect, frozen=True):
    """A dose is in a wound, and its resistance roll is owed."""

    potency: int


class Resisted(GameEffect, frozen=True):
    """That roll has been made, for so many doses."""

    potency: int
    doses: int
