"""The numbers of 3.5's ways of attacking."""

from meneuse.rules.d20.attacks import tactics

__all__ = ["TacticsTable"]


class TacticsTable(tactics.TacticsTable, frozen=True):
    ID = "dnd35/tactics"
