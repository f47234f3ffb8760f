"""A fighter of the homebrew, whose text does not say what comes at 0 hit points."""

from meneuse.rules.fight import game
from meneuse.rules.fight.basic import Plain
from meneuse.rules.fight.game import Health
from meneuse.rules.fight.stats import Stats

__all__ = ["Fighter", "Health"]


class Fighter(game.Fighter, frozen=True):
    armor: int | None = None


class Homebrew(Plain[Fighter]):
    NAME = "homebrew"

    def fighter(self, stats: Stats) -> Fighter:
        return Fighter(stats.name, stats.max_hp, stats.init, stats.armor)
