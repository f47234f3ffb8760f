"""A fighter of Les règles Indécises, whose damage and wounds are lost."""

from meneuse.rules.fight import game
from meneuse.rules.fight.basic import Plain
from meneuse.rules.fight.game import Health
from meneuse.rules.fight.stats import Stats

__all__ = ["Fighter", "Health"]


class Fighter(game.Fighter, frozen=True):
    """No rule that survives reads a number of its own."""


class Indecises(Plain[Fighter]):
    NAME = "indecises"

    def fighter(self, stats: Stats) -> Fighter:
        return Fighter(stats.name, stats.max_hp, stats.init)
