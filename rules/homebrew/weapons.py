"""The weapons, what sets each apart, and the sizes of shield."""

import re
from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta

from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.names import fold, words_of
from meneuse.tables import Count, Table

Grip = Literal["one-hand", "two-hands", "thrown"]

DICE_START = r"\s*[-+(]*[dD]?[0-9]"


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


class WeaponTable(Table, frozen=True, dict=True):
    ID = "homebrew/weapons"

    weapons: dict[str, Weapon]

    def find(self, name: str) -> Weapon:
        if name not in self.weapons:
            raise RuleError("unknown-weapon", weapon=name)
        return self.weapons[name]

    def names(self, key: str) -> list[str]:
        arm = self.weapons[key]
        return [name for name in (key, arm.en, arm.fr, *arm.also) if name]

    def spelt(self, text: str) -> str | None:
        """The id of the weapon of that name, in either language. Bare dice are left as they are."""
        folded = fold(text)
        key = text if text in self.weapons else self._ids.get(folded) or self._ids.get(folded.removesuffix("s"))
        return key or (text if re.match(DICE_START, text) else None)

    def begun(self, text: str) -> list[str]:
        """The ids of those with a name, or a word of one, that begins so."""
        start = fold(text).removesuffix("s") or fold(text)
        return [
            key
            for key in self.weapons
            if start and any(one.startswith(start) for name in self.names(key) for one in (fold(name), *words_of(name)))
        ]

    @cached_property
    def _ids(self) -> dict[str, str]:
        return {fold(name): key for key in self.weapons for name in self.names(key)}


Shield = Literal["small", "medium", "large", "pavise"]

# In English, in French, then any other spelling.
SHIELDS: dict[Shield, tuple[str, ...]] = {
    "small": ("small", "petit"),
    "medium": ("medium", "intermédiaire", "moyen"),
    "large": ("large", "grand"),
    "pavise": ("pavise", "pavois"),
}
