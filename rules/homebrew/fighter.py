"""A fighter of the homebrew, whose text does not say what comes at 0 hit points."""

from collections.abc import Sequence
from typing import TypeAlias

from meneuse.rules.dice import Dice
from meneuse.rules.facts import Added
from meneuse.rules.fight import game
from meneuse.rules.fight.basic import Plain, sheet_of
from meneuse.rules.fight.boosts import boost_total
from meneuse.rules.fight.effects import Hurt
from meneuse.rules.fight.game import Health
from meneuse.rules.fight.stats import Stats
from meneuse.rules.homebrew.sheet import Sheet
from meneuse.rules.homebrew.weapons import Shield, WeaponTable
from meneuse.tables import Tables

__all__ = ["Fighter", "Health"]

_SCORES = ("attack", "dodge", "parry", "block")


class Fighter(game.Fighter, frozen=True):
    armor: int | None = None
    attack: int | None = None
    dodge: int | None = None
    parry: int | None = None
    block: int | None = None
    str_mod: int = 0
    shield: Shield | None = None
    weapon: str | None = None

    def usual_weapon(self, tables: Tables) -> str | None:
        """The id of its sheet's weapon, or its bare dice."""
        return self.weapon and (tables[WeaponTable].spelt(self.weapon) or self.weapon)

    def protection(self, health: Health, tables: Tables) -> int:
        """Its armour, with what effects add to it."""
        return max(0, (self.armor or 0) + boost_total(health.boosts, "armor", tables))


Contender: TypeAlias = game.Contender[Fighter, Health]


class Homebrew(Plain[Fighter]):
    NAME = "homebrew"

    @property
    def sheet_type(self) -> type[Sheet]:
        return Sheet

    def fighter(self, stats: Stats) -> Fighter:
        """A stored skill wins over the sheet's key of that name."""
        sheet = sheet_of(stats, Sheet)
        stored = {Sheet.key_for(name): score for name, score in stats.skills.items()}
        numbers = {key: stored.get(key, getattr(sheet, key)) for key in (*_SCORES, "str_mod")}
        return Fighter(
            stats.name, stats.max_hp, stats.init, stats.armor,
            **numbers, shield=sheet.shield, weapon=sheet.weapon, init_bonus=sheet.init,
        )  # fmt: skip

    def numbers(self, fighter: Fighter, health: Health) -> dict[str, int]:
        return {key: score for key in _SCORES if (score := getattr(fighter, key)) is not None}

    def through(self, dice: Dice, fighter: Fighter, health: Health, hurt: Hurt, types: Sequence[str]) -> Added:
        """The text knows no types of damage."""
        return Added.of("damage", ("rolled", hurt.damage), ("armor", -fighter.protection(health, self.tables)))

    def roll_initiative(self, dice: Dice, fighter: Fighter, health: Health) -> int | None:
        from meneuse.rules.homebrew.resolution import ResolutionTable

        return None if fighter.init_bonus is None else dice.total(self.tables[ResolutionTable].best_die, "initiative")
