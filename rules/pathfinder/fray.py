"""A turn of a whole fight, by this game's numbers."""

from meneuse.rules.d20.attacks import fray
from meneuse.rules.d20.attacks.edition import Edition
from meneuse.rules.pathfinder.attack import AttackTable


class Fray(fray.Fray):
    def edition(self) -> Edition:
        return self.tables[AttackTable].edition
