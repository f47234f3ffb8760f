"""It heals each round, even below 0 hit points."""

from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.d20.traits.trait import Bearer, Changes, Trait
from meneuse.rules.fight.effects import Heal


class FastHealing(Trait, frozen=True):
    FORM, LIKE, CHANGES_A_DUEL = r"[0-9]{1,3}", "5", True

    def turns_begun(self, one: Bearer, turns: int) -> Changes:
        """Where regeneration heals only nonlethal damage, this heals that first."""
        points = int(self.found[0]) * turns
        first = min(points, one.nonlethal) * one.tables[AbilitiesTable].regeneration_converts
        return (Heal(first, nonlethal=True), Heal(points - first)) if one.lost or one.nonlethal else ()
