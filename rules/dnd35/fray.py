"""A turn of a whole fight, by this game's numbers."""

from meneuse.rules.d20.attacks import fray
from meneuse.rules.d20.attacks.edition import Edition
from meneuse.rules.dnd35.attack import edition


class Fray(fray.Fray):
    def edition(self) -> Edition:
        return edition(self.tables)
