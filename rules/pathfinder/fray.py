"""A turn of a whole fight, by this game's numbers."""

from meneuse.rules.d20.attacks import fray
from meneuse.rules.d20.attacks.tactics import Tactics, TacticsTable
from meneuse.rules.pathfinder.attack import AttackTable


class Fray(fray.Fray):
    def tactics(self, full: bool) -> Tactics:
        return Tactics(edition=self.tables[AttackTable].edition, table=TacticsTable, full=full)
