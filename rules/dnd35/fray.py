"""A turn of a whole fight is Pathfinder's, by this game's numbers."""

from meneuse.rules.d20.attacks import fray
from meneuse.rules.d20.attacks.tactics import Tactics
from meneuse.rules.dnd35.attack import edition
from meneuse.rules.dnd35.tactics import TacticsTable


class Fray(fray.Fray):
    def tactics(self, full: bool) -> Tactics:
        return Tactics(edition=edition(self.tables), table=TacticsTable, full=full)
