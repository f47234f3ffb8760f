"""A fighter of Les règles Indécises, whose damage and wounds are lost."""

from typing import TypeAlias

from meneuse.rules.facts import Term
from meneuse.rules.fight import game
from meneuse.rules.fight.basic import Plain, sheet_of
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.fight.game import Health
from meneuse.rules.fight.stats import Stats
from meneuse.rules.indecises.sheet import Sheet
from meneuse.tables import Tables

__all__ = ["Fighter", "Health"]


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


class Indecises(Plain[Fighter]):
    NAME = "indecises"

    @property
    def sheet_type(self) -> type[Sheet]:
        return Sheet

    def fighter(self, stats: Stats) -> Fighter:
        """A stored skill wins over the sheet's key of that name."""
        sheet = sheet_of(stats, Sheet)
        stored = {Sheet.key_for(name): score for name, score in stats.skills.items()}
        numbers = {key: stored.get(key, getattr(sheet, key)) for key in ("attack", "dodge", "target")}
        return Fighter(stats.name, stats.max_hp, stats.init, **numbers, ranged=sheet.ranged, init_bonus=sheet.init)

    def numbers(self, fighter: Fighter, health: Health) -> dict[str, int]:
        return {key: number for key in ("attack", "dodge", "target") if (number := getattr(fighter, key))}
