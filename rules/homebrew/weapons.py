"""The weapons, and what sets each apart."""

from typing import Annotated, Literal

from msgspec import Meta

from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.tables import Count, Table

__all__ = ["Grip", "Weapon", "WeaponTable"]

Grip = Literal["one-hand", "two-hands", "thrown"]


class Weapon(Table, frozen=True):
    damage: Expression
    en: Annotated[str, Meta(min_length=1)] | None = None
    fr: Annotated[str, Meta(min_length=1)] | None = None
    also: tuple[str, ...] = ()
    kind: Literal["melee", "spear", "flail", "bow", "crossbow", "unarmed"] = "melee"
    grip: Grip = "one-hand"
    two_handed_damage: Expression | None = None
    harm: Literal["lethal", "temporary", "mixed"] = "lethal"
    vicious: bool = False
    reload: Count = 0
    hurry_penalty: Count = 0
    penetration: Count = 0


class WeaponTable(Table, frozen=True):
    ID = "homebrew/weapons"

    weapons: dict[str, Weapon]

    def find(self, name: str) -> Weapon:
        if name not in self.weapons:
            raise RuleError("unknown-weapon", weapon=name)
        return self.weapons[name]
