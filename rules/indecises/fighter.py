"""A fighter of Les règles Indécises, whose damage and wounds are lost."""

from typing import TypeAlias

from meneuse.rules.facts import Term
from meneuse.rules.fight import game
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.fight.game import Game, Health, health_fields, sheet_of
from meneuse.rules.indecises.sheet import Sheet
from meneuse.tables import Tables


class Fighter(game.Fighter, frozen=True):
    attack: int = 0
    dodge: int = 0
    target: int | None = None
    ranged: bool = False

    def attack_terms(self, health: Health, tables: Tables) -> tuple[Term, ...]:
        """What its sheet and its effects add to an attack."""
        return Term("sheet", self.attack), *stacked(health.boosts, "attack", tables)

    def dodge_terms(self, health: Health, tables: Tables) -> tuple[Term, ...]:
        return Term("sheet", self.dodge), *stacked(health.boosts, "skills", tables)


Contender: TypeAlias = game.Contender[Fighter, Health]


class Indecises(Game[Fighter, Health]):
    NAME = "indecises"
    sheet_type = Sheet

    def health(self, combatant: Combatant) -> Health:
        return Health(*health_fields(combatant))

    def fighter(self, combatant: Combatant) -> Fighter:
        """A stored skill wins over the sheet's key of that name."""
        sheet = sheet_of(combatant, Sheet)
        stored = {Sheet.key_for(name): score for name, score in combatant.skills.items()}
        numbers = {key: stored.get(key, getattr(sheet, key)) for key in ("attack", "dodge", "target")}
        return Fighter(
            combatant.name, combatant.max_hp, combatant.init, **numbers, ranged=sheet.ranged, init_bonus=sheet.init
        )

    def numbers(self, fighter: Fighter, health: Health) -> dict[str, int]:
        return {key: number for key in ("attack", "dodge", "target") if (number := getattr(fighter, key))}
