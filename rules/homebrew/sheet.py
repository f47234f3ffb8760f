"""A sheet of the homebrew. Each score is a skill plus its characteristic."""

from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.fight import sheet
from meneuse.rules.homebrew.weapons import SHIELDS, Shield, WeaponTable
from meneuse.rules.names import fold
from meneuse.tables import BUILTIN, Count, DataError, Signed, Tables


class HomebrewSheet(Struct, frozen=True, kw_only=True):
    """`damage` are the weapon's dice with Strength, and `blocks` is what the shield takes off a blow."""

    name: str
    game: str
    hp: int | str | None
    init: int | None
    attack: int | None
    dodge: int | None
    parry: int | None
    block: int | None
    shield: Shield | None
    weapon: str | None
    str_mod: int
    armor: int | None
    skills: dict[str, int]
    notes: str | None
    player: bool
    damage: Expression | None
    blocks: int | None

    @property
    def value(self) -> str:
        return self.name


class Sheet(sheet.Sheet, frozen=True, kw_only=True):
    """`weapon` is the name of one in the table, or bare dice."""

    SPELLINGS: ClassVar = {
        **sheet.Sheet.SPELLINGS,
        "attack": "attaque",
        "dodge": "esquive",
        "parry": "parade",
        "block": "blocage",
        "shield": "bouclier",
        "weapon": "arme",
        "str_mod": "for_mod mod_for mod_force force_mod strength_modifier",
        "armor": "armure armour",
    }

    attack: Signed | None = None
    dodge: Signed | None = None
    parry: Signed | None = None
    block: Signed | None = None
    shield: Shield | None = None
    weapon: str | None = None
    str_mod: Signed = 0
    armor: Count | None = None

    @classmethod
    def respelt_value(cls, key: str, value: Any) -> Any:
        if key == "shield" and isinstance(value, str):
            return next((size for size, names in SHIELDS.items() if fold(value) in map(fold, names)), value)
        return super().respelt_value(key, value)

    def check(self, tables: Tables) -> None:
        super().check(tables)
        if self.weapon is not None or self.str_mod:
            self._armed(tables)

    def shown(self, name: str, game: str, tables: Tables = BUILTIN) -> HomebrewSheet:
        from meneuse.rules.homebrew.defend import DefendTable

        weapon, damage = (None, None) if self.weapon is None else self._armed(tables)
        blocks = tables[DefendTable].shields[self.shield] if self.shield else None
        return HomebrewSheet(name=name, game=game, **asdict(replace(self, weapon=weapon)), damage=damage, blocks=blocks)

    def _armed(self, tables: Tables) -> tuple[str, Expression]:
        from meneuse.rules.homebrew.damage_die import damage_die

        table = tables[WeaponTable]
        if (weapon := "1" if self.weapon is None else table.spelt(self.weapon)) is None:
            raise DataError("no-weapon", "weapon", found=self.weapon)
        try:
            return weapon, damage_die(weapon, strength_modifier=self.str_mod, tables=tables).dice
        except RuleError as error:
            if (details := error.details).get("name") == "strength_modifier":
                raise DataError("out-of-range", "str_mod", least=details["least"], most=details["most"]) from None
            raise DataError("bad-die", "weapon", found=self.weapon) from None
