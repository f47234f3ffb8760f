"""The table of spells. A row is an action whose numbers go by the caster's level."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Any

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from meneuse.rules.d20.abilities import Ability
from meneuse.rules.d20.sheets.action import Action, Bonus, NamedAction
from meneuse.rules.d20.sheets.spell_lists import Metamagic, spell_lists
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Boost
from meneuse.rules.fight.sheet import Keyed, under
from meneuse.rules.limits import REMEMBERED
from meneuse.rules.names import fold
from meneuse.tables import Count, DataError, Table, Tables
from meneuse.tables.loader import builtin_data
from meneuse.tables.reading import convert

Rows = dict[str, dict[str, Any]]

MAX_CASTER_LEVEL = 40
CasterLevel = Annotated[int, Meta(ge=1, le=MAX_CASTER_LEVEL)]
SaveDC = Annotated[int, Meta(ge=1, le=200)]
TouchBonus = Annotated[int, Meta(ge=-200, le=200)]
# A spell-like ability has the level that the first of these lists gives its spell.
_LISTS = ("wizard", "cleric", "druid", "bard", "paladin", "ranger")
_FORMULA = (
    r"(?:([0-9]{1,3})\+)?([0-9]{0,3})(?:[LN]|\([LN]-([0-9]{1,2})\))(?:/([1-9][0-9]?))?"
    r"(?:min([0-9]{1,4}))?(?:max([0-9]{1,4}))?"
)
_ROLLED = ("damage", "heal", "temp_hp", "penalty", "ongoing")
_EMPOWERED = 150


class Spell(Keyed, frozen=True, kw_only=True):
    """The keys of a row that are no action's. The table's own comments explain them."""

    SPELLINGS = {"french": "français nom", "also": "aussi", "levels": "niveaux", "choice": "choix"}  # noqa: RUF012

    french: str | None = None
    also: tuple[str, ...] = ()
    levels: dict[str, Annotated[int, Meta(ge=0, le=9)]] = field(default_factory=dict)
    rounds: Count = 0
    somatic: bool = True
    choices: Rows = field(default_factory=dict)
    choice: str | None = None
    note: dict[str, str] = field(default_factory=dict)

    @property
    def level(self) -> int:
        return next((self.levels[key] for key in (*_LISTS, *self.levels) if key in self.levels), 0)

    @property
    def lowest_caster_level(self) -> int:
        return max(1, 2 * self.level - 1)


class Numbers(Struct, frozen=True):
    """All that a caster brings to a spell. `touch` and `ranged_touch` are its attack bonuses."""

    level: int
    dc: int = 0
    touch: int = 0
    ranged_touch: int = 0
    choice: str | None = None
    metamagic: tuple[Metamagic, ...] = ()


class SpellTable(Table, frozen=True, dict=True):
    ID = "pathfinder/spells"

    concentration_skill: bool
    unlimited_cantrips: bool
    classes: dict[str, Ability]
    spells: Rows
    spontaneous: dict[str, tuple[str, ...]] = field(default_factory=dict)
    choices: dict[str, tuple[str, ...]] = field(default_factory=dict)
    lacks: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        """Reading every row is slow, so only those of a house rule are read now. A test reads the others."""
        printed = builtin_data(self.ID)["spells"] if self.spells else {}
        if changed := [name for name, row in self.spells.items() if row != printed.get(name)]:
            rows = _merged(builtin_data(SpellTable.ID)["spells"], self.spells)
            for name in changed:
                with under(f"spells.{name}"):
                    list(every_form(key := _ids(rows)[fold(name)], rows[key]))

    def overlaid(self, own: "SpellTable") -> "SpellTable":
        """With another game's differences."""
        table = replace(
            own, classes=self.classes | own.classes, spells={}, spontaneous=self.spontaneous, choices=self.choices
        )
        rows = _merged(self.rows, own.spells)
        table.__dict__["rows"] = {name: row for name, row in rows.items() if name not in own.lacks}
        return table

    @cached_property
    def rows(self) -> Rows:
        return _merged({}, self.spells)

    @cached_property
    def ids(self) -> dict[str, str]:
        """The English name of each spell, by each of its names once folded."""
        return _ids(self.rows)

    def spell(self, name: str) -> Spell:
        """One that the table lacks has no level, no choice and no note."""
        return _parted(self.rows.get(name, {}))[0]

    def names(self, name: str) -> list[str]:
        """In English, in French, then any others."""
        return _names(name, self.rows.get(name, {}))

    def choice_in(self, words: Collection[str], spell: str) -> str | None:
        """The choice that one of these folded words names."""
        own = self.spell(spell).choices
        return next((key for key in own for name in (key, *self.choices.get(key, ())) if fold(name) in words), None)


def spell_names(tables: Tables) -> dict[str, str]:
    return tables[SpellTable].ids


def _names(name: str, row: Mapping[str, Any]) -> list[str]:
    french, also = row.get("french"), row.get("also")
    return [name, french if isinstance(french, str) else name, *map(str, also if isinstance(also, list) else ())]


def _ids(rows: Rows) -> dict[str, str]:
    return {fold(other): name for name, row in reversed(rows.items()) for other in _names(name, row)}


def _merged(base: Rows, changes: Rows) -> Rows:
    """A row changes the spell that has its name, in either language and however it is spelt."""
    rows, ids = dict(base), _ids(base)
    for name, row in changes.items():
        key = ids.setdefault(fold(name), name)
        own = {Spell.key_for(typed) or Action.key_for(typed) or typed: value for typed, value in row.items()}
        rows[key] = rows.get(key, {}) | own
        ids |= {fold(other): ids.get(fold(other), key) for other in _names(key, own)[1:]}
    return rows


def _parted(row: Mapping[str, Any]) -> tuple[Spell, dict[str, Any]]:
    own = {key: value for key, value in row.items() if key in Spell.__struct_fields__}
    return convert(own, Spell), {key: value for key, value in row.items() if key not in own}


def every_form(name: str, row: Mapping[str, Any]) -> Iterator[NamedAction]:
    """A spell with each of its choices, at the lowest and the highest level. Any fault is a `DataError`."""
    spell = _parted(row)[0]
    if spell.choice and spell.choice not in spell.choices:
        raise DataError("unknown-value", "choice", found=spell.choice, known=list(spell.choices))
    for choice in list(spell.choices) or [""]:
        for level in (1, MAX_CASTER_LEVEL):
            action = _action(name, row, Numbers(level, 10, choice=choice))
            yield from (action for part in action.parts if part.terms)


@lru_cache(REMEMBERED)
def spell_action(name: str, numbers: Numbers, tables: Tables) -> NamedAction | None:
    """None for a spell that the table lacks, and for metamagic whose effect on it no action can say."""
    if (row := tables[SpellTable].rows.get(name)) is None:
        return None
    spell = _parted(row)[0]
    if spell.choices and not (numbers := replace(numbers, choice=numbers.choice or spell.choice)).choice:
        raise RuleError("no-choice", action=name, known=list(spell.choices))
    action = _action(name, row, numbers)
    dice = [part.ongoing or any(own.images for own in part.bonus or ()) for part in action.parts]
    if "empowered" in numbers.metamagic and ("maximized" in numbers.metamagic or any(dice)):
        return None
    return None if "extended" in numbers.metamagic and re.match("[0-9]+d[0-9]", action.lasts or "") else action


def _action(name: str, row: Mapping[str, Any], numbers: Numbers) -> NamedAction:
    spell, keys = _parted(row)
    keys = {key: own for key, own in (keys | spell.choices.get(numbers.choice or "", {})).items() if own != ""}
    keys = _worked(Action.respelt(_filled(keys, numbers)), numbers)
    if re.match("0[a-z ]", str(keys.get("lasts"))):
        keys |= {"lasts": None, "ongoing": None}
    action = convert({"level": numbers.level, "free": "quickened" in numbers.metamagic} | keys, Action)
    action = action if action.area or action.targets else replace(action, targets=action.times)
    return NamedAction(name=name, names=tuple(dict.fromkeys(map(fold, _names(name, row)))), **asdict(action))


def _filled(value: Any, numbers: Numbers) -> Any:
    """With a number in place of each formula."""

    def number(found: re.Match[str]) -> str:
        text = found[1].replace(" ", "")
        if text == "choice":
            return numbers.choice or ""
        if shift := re.fullmatch(r"D[CD]([-+][0-9]{1,2})?", text):
            return str(max(0, numbers.dc + int(shift[1] or 0)))
        if not (formula := re.fullmatch(_FORMULA, text)):
            raise DataError("bad-action", found=found[0], like="{1 + (L-1)/2 max 5}")
        base, times, start, per, least, most = formula.groups()
        total = int(base or 0) + int(times or 1) * max(0, numbers.level - int(start or 0)) // int(per or 1)
        return str(max(int(least or 0), min(total, int(most or total))))

    if isinstance(value, dict):
        filled = {}
        for key, own in value.items():
            with under(key):
                filled[key] = _filled(own, numbers)
        return filled
    if isinstance(value, list):
        return [_filled(own, numbers) for own in value]
    if not isinstance(value, str) or "{" not in value:
        return value
    text = re.sub(r"\{([^{}]*)\}", number, value)
    text = re.sub(r"(?<=d[0-9])\+0\b", "", text)
    return int(text) if re.fullmatch("-?[0-9]{1,6}", text) else text


def _worked(keys: Any, numbers: Numbers, inherits: bool = False) -> Any:
    """With the caster's DC, attack bonus and metamagic, in an action and in each one within it."""
    if not isinstance(keys, dict):
        return keys
    texts, metamagic = {key: own for key, own in keys.items() if own and isinstance(own, str)}, numbers.metamagic
    keys = keys | {key: _worked(keys[key], numbers) for key in ("on_save", "then") if key in keys}
    if isinstance(keys.get("instead"), list):
        keys["instead"] = [_worked(own, numbers, inherits=True) for own in keys["instead"]]
    if "save" in texts and not re.search("[0-9]", texts["save"].replace("1/2", "")):
        keys["save"] += f" {numbers.dc}"
    if "attack" in texts:
        kind, more = (*re.split("(?=[-+][0-9]{1,2}$)", texts["attack"]), "0")[:2]
        bonus = numbers.ranged_touch if re.search("(?i)ranged|distance", kind) else numbers.touch
        keys["attack"] = f"{kind.strip()} {bonus + int(more):+}"
    for key in (key for key in _ROLLED if key in texts and "maximized" in metamagic):
        most = r"([0-9]{1,3})d([0-9]{1,3})(?:\+([0-9]{1,4}))?"
        keys[key] = re.sub(most, lambda dice: str(int(dice[1]) * int(dice[2]) + int(dice[3] or 0)), texts[key])
    is_rolled = any(re.search("[0-9]d[0-9]", texts.get(key, "")) for key in _ROLLED)
    if "empowered" in metamagic and (is_rolled or (inherits and "percent" in keys)):
        keys["percent"] = keys.get("percent", 100) * _EMPOWERED // 100
    for key in (
        key for key, feat in (("lasts", "extended"), ("area", "widened")) if key in texts and feat in metamagic
    ):
        keys[key] = re.sub("^[0-9]+", lambda count: str(2 * int(count[0])), texts[key])
    return keys


def is_listed(name: str, lists: str, tables: Tables) -> bool:
    """Whether a sheet's lists have that spell, under any of its names."""
    for spell in (spell for source in spell_lists(lists) for spell in source.spells):
        table = tables[SpellTable]
        names = map(fold, table.names(table.ids.get(fold(spell.name), spell.name)))
        if fold(name).removeprefix("".join(spell.metamagic)) in names:
            return True
    return False


def still_to_count(active: Sequence[str], lists: str, hd: int, tables: Tables) -> tuple[Boost, ...]:
    """What a sheet's active spells do that none of its numbers can hold, such as a miss chance. Nothing is rolled."""
    table, boosts = tables[SpellTable], list[Boost]()
    sources = spell_lists(lists)
    levels = {table.ids.get(fold(own.name)): source.level for source in sources for own in source.spells}
    for name in dict.fromkeys(filter(None, (table.ids.get(fold(own)) for own in active))):
        spell, level = table.spell(name), levels.get(name) or hd
        action = None if spell.choices and not spell.choice else spell_action(name, Numbers(level), tables)
        if not action or action.save or action.sr or action.area:
            continue
        conditions = tuple(text for text, _ in action.terms.condition)
        bonuses = list(filter(None, map(Bonus.unprinted, action.bonus or ()))) or [Bonus()] * bool(conditions)
        boosts += [own.boost(name, level=level, conditions=conditions) for own in bonuses if not own.pool]
    return tuple(boosts)
