"""A fighter's numbers as a file holds them. Each game's `Sheet` adds its own keys."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, ClassVar, Self

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from meneuse.rules.dice import Dice, as_dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Boost
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.names import fold
from meneuse.tables import BUILTIN, DataError, Positive, Signed, Tables
from meneuse.tables.reading import convert


class Keyed(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A table of a sheet. `SPELLINGS` has other names for its keys; case, accents and separators never matter."""

    SPELLINGS: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def key_for(cls, name: str) -> str | None:
        return _keys(cls).get(fold(name))

    @classmethod
    def respelt(cls, data: Mapping[str, Any]) -> dict[str, Any]:
        """Under its own keys, which is what `convert` takes."""
        found: dict[str, Any] = {}
        for typed, value in data.items():
            if (key := cls.key_for(typed)) is None:
                others = [name for names in cls.SPELLINGS.values() for name in names.split()]
                raise DataError("unknown-key", typed, found=typed, known=[*cls.__struct_encode_fields__, *others])
            if key in found:
                raise DataError("same-key", typed, meant=key)
            with under(typed):
                found[key] = cls.respelt_value(key, value)
        return found

    @classmethod
    def respelt_value(cls, key: str, value: Any) -> Any:
        """For the names within a value. One of the wrong type is left as it is, for `convert` to refuse."""
        return value


class Sheet(Keyed, frozen=True, kw_only=True):
    """`init` is a bonus. The `ROLLED` fields may hold dice, which each fighter rolls in that order.

    A `player` rolls that fighter's dice at the table.
    """

    SPELLINGS = {
        "hp": "pv pdv hit_points points_de_vie",
        "init": "initiative",
        "skills": "compétences skill compétence",
        "notes": "note",
        "player": "joueur joueuse pj pc",
    }
    ROLLED: ClassVar[tuple[str, ...]] = ("hp",)

    hp: Positive | str | None = None
    init: Signed | None = None
    skills: dict[str, Signed] = {}
    notes: str | None = None
    player: bool = False

    @classmethod
    def read(cls, data: Mapping[str, Any], tables: Tables = BUILTIN) -> Self:
        """As someone wrote it. A fault is a `DataError` that names its key."""
        own = cls.respelt(data)
        try:
            sheet = convert(own, cls)
            sheet.check(tables)
        except DataError as error:
            typed = {cls.key_for(name): name for name in data}
            error.key = typed.get(error.key, error.key)
            raise
        return sheet

    @classmethod
    def respelt_value(cls, key: str, value: Any) -> Any:
        if key == "notes":
            return "\n".join(map(str, value if isinstance(value, list) else [value]))
        return value

    def check(self, tables: Tables) -> None:
        """Refuse what the types let through, such as text that is no dice."""
        for name, text in self._dice().items():
            try:
                most = as_dice(text).greatest if not as_dice(text).label else None
            except RuleError:
                most = None
            if most is None or not 1 <= most <= MAX_NUMBER:
                raise DataError("bad-die", _key_of(self, name), found=text)

    def rolled(self, dice: Dice, whose: str) -> Self:
        numbers = {}
        for name, text in self._dice().items():
            dice.announce(about=whose)
            numbers[name] = max(1, dice.total(text, _key_of(self, name)))
        return replace(self, **numbers)

    def averaged(self) -> Self:
        """For a fighter who is in no scene. It rounds down, as the books do."""
        return replace(self, **{name: max(1, int(as_dice(text).odds().mean)) for name, text in self._dice().items()})

    def hit_points(self, tables: Tables) -> int | None:
        return self.hp if isinstance(self.hp, int) else None

    def effects(self, tables: Tables) -> tuple[Boost, ...]:
        """Those that its fighter has from the start."""
        return ()

    def shown(self, name: str, game: str, tables: Tables = BUILTIN) -> Any:
        """With its name, its game and what is derived: a struct whose `value` is the name."""
        raise NotImplementedError

    def data(self) -> dict[str, Any]:
        """As TOML can hold it, less what goes without saying."""
        found: dict[str, Any] = _without_defaults(self)
        return found

    def _dice(self) -> dict[str, str]:
        return {name: value for name in self.ROLLED if isinstance(value := getattr(self, name), str)}


@contextmanager
def under(key: str) -> Iterator[None]:
    """A fault in there is within that key."""
    try:
        yield
    except DataError as error:
        error.key = f"{key}{'.' * (error.key[:1] not in ('', '['))}{error.key}"
        raise


@cache
def _keys(shape: type[Keyed]) -> dict[str, str]:
    own = {fold(key): key for key in shape.__struct_encode_fields__}
    return {fold(name): key for key, names in shape.SPELLINGS.items() for name in names.split()} | own


def _key_of(sheet: Sheet, name: str) -> str:
    return sheet.__struct_encode_fields__[sheet.__struct_fields__.index(name)]


def _without_defaults(value: Any) -> Any:
    if isinstance(value, Struct):
        return {
            key: _without_defaults(own)
            for name, key, default in _defaults(type(value))
            if (own := getattr(value, name)) != default
        }
    if isinstance(value, dict):
        return {key: _without_defaults(own) for key, own in value.items()}
    return list(map(_without_defaults, value)) if isinstance(value, list | tuple) else value


@cache
def _defaults(shape: type[Struct]) -> list[tuple[str, str, object]]:
    return [
        (own.name, own.encode_name, own.default if own.default_factory is NODEFAULT else own.default_factory())
        for own in fields(shape)
    ]
