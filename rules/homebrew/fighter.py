"""A fighter of the homebrew, whose text does not say what comes at 0 hit points."""

from collections.abc import Sequence
from typing import TypeAlias

from meneuse.rules.dice import Dice
from meneuse.rules.facts import Added
from meneuse.rules.fight import game
from meneuse.rules.fight.boosts import boost_total
from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.fight.effects import Hurt
from meneuse.rules.fight.game import Game, Health, health_fields, sheet_of
from meneuse.rules.homebrew.sheet import Sheet
from meneuse.rules.homebrew.weapons import Shield, WeaponTable
from meneuse.tables import Tables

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


class Homebrew(Game[Fighter, Health]):
    NAME = "homebrew"
    sheet_type = Sheet

    def health(self, combatant: Combatant) -> Health:
        return Health(*health_fields(combatant))

    def fighter(self, combatant: Combatant) -> Fighter:
        """A stored skill wins over the sheet's key of that name."""
        sheet = sheet_of(combatant, Sheet)
        stored = {Sheet.key_for(name): score for name, score in combatant.skills.items()}
        numbers = {key: stored.get(key, getattr(sheet, key)) for key in (*_SCORES, "str_mod")}
        return Fighter(
            combatant.name, combatant.max_hp, combatant.init, sheet.init, combatant.armor,
            **numbers, shield=sheet.shield, weapon=sheet.weapon,
        )  # fmt: skip

    def numbers(self, fighter: Fighter, health: Health) -> dict[str, int]:
        return {key: score for key in _SCORES if (score := getattr(fighter, key)) is not None}

    def through(self, dice: Dice, fighter: Fighter, health: Health, hurt: Hurt, types: Sequence[str]) -> Added:
        """The text knows no types of damage."""
        return Added.of("damage", ("rolled", hurt.damage), ("armor", -fighter.protection(health, self.tables)))

    def roll_initiative(self, dice: Dice, fighter: Fighter, health: Health) -> int | None:
        from meneuse.rules.homebrew.resolution import ResolutionTable

        return None if fighter.init_bonus is None else dice.total(self.tables[ResolutionTable].best_die, "initiative")
