"""A sheet of Les règles Indécises: what their commands take."""

from typing import ClassVar

from msgspec import Struct
from msgspec.structs import asdict

from meneuse.rules.fight import sheet
from meneuse.tables import BUILTIN, Signed, Tables


class IndecisesSheet(Struct, frozen=True, kw_only=True):
    name: str
    game: str
    hp: int | str | None
    init: int | None
    attack: int
    dodge: int
    target: int | None
    ranged: bool
    skills: dict[str, int]
    notes: str | None
    player: bool

    @property
    def value(self) -> str:
        return self.name


class Sheet(sheet.Sheet, frozen=True, kw_only=True):
    """`attack` and `dodge` are modifiers to the d100, and `target` is the total that this fighter needs."""

    SPELLINGS: ClassVar = {
        **sheet.Sheet.SPELLINGS,
        "attack": "attaque modifier modifiers modificateur mod",
        "dodge": "esquive",
        "target": "seuil",
        "ranged": "distance à_distance",
    }

    attack: Signed = 0
    dodge: Signed = 0
    target: Signed | None = None
    ranged: bool = False

    def shown(self, name: str, game: str, tables: Tables = BUILTIN) -> IndecisesSheet:
        return IndecisesSheet(name=name, game=game, **asdict(self))
