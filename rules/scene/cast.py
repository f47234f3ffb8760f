"""Who is in the scene, and their numbers: as they join it from a sheet, and as they are set by hand."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from meneuse.rules import games
from meneuse.rules.errors import LimitError, RuleError, check_range
from meneuse.rules.fight.boosts import magic_of
from meneuse.rules.fight.combatant import Affliction, Boosting, Combatant, Moment, range_for
from meneuse.rules.fight.effects import Rescored
from meneuse.rules.fight.game import FIT, Contender, Game, sheet_of
from meneuse.rules.fight.rating import Rated
from meneuse.rules.fight.sheet import Sheet
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.names import name_key
from meneuse.rules.scene.naming import band_key, find
from meneuse.rules.scene.state import Scene
from meneuse.rules.scene.typos import key_meant
from meneuse.tables import BUILTIN, Tables

MAX_CAST = 10_000
_LONGEST_NAME = 200
_NUMBERS = ("hp", "max_hp", "init", "strength", "con", "siz", "dex", "pow", "ac", "armor", "hd", "nonlethal")
_RANGES = {name: range_for(name) for name in _NUMBERS}


def add(scene: Scene, *newcomers: Combatant) -> Scene:
    """A name may be neither another's, nor that of a band of them."""
    if len(scene.cast) + len(newcomers) > MAX_CAST:
        raise LimitError("cast-too-large", limit=MAX_CAST)
    keys = {name_key(combatant.name) for combatant in scene.cast}
    bands = set(map(band_key, keys))
    for newcomer in newcomers:
        name, key = newcomer.name, name_key(newcomer.name)
        check_name(name)
        if key in keys or key in bands:
            raise RuleError("name-taken", found=name)
        if band_key(key) in keys:
            raise RuleError("band-taken", found=name, band=band_key(key))
        _check(newcomer)
        keys.add(key)
        bands.add(band_key(key))
    return replace(scene, cast=(*scene.cast, *newcomers))


def updated(
    game: Game[Any, Any],
    combatant: Combatant,
    numbers: Mapping[str, int],
    skills: Mapping[str, int] | None = None,
    notes: str | None = None,
) -> Combatant:
    """Set numbers by the names of `Combatant`'s fields. Hit points raise their maximum, and a maximum lowers them."""
    fields: dict[str, Any] = dict(numbers)
    if "hp" in fields:
        combatant = replace(combatant, conditions=tuple(own for own in combatant.conditions if own.condition != "dead"))
    if combatant.state or combatant.conditions:
        one = Contender.of(game, combatant)
        health = one.after(*(Rescored("str" if name == "strength" else name) for name in fields)).health
        # What brings it back to life may change what its hit points lose.
        combatant = one.with_health(game.reset(one.fighter, health) if "hp" in fields else health).stored_in(combatant)
    for name in {"hp", "max_hp"} & set(fields):
        fields[name] += game.drained(*combatant.read_by(game))
    if "hp" in fields:
        fields.setdefault("max_hp", max(fields["hp"], combatant.max_hp or 0) or None)
        fields["recovery"] = None
        fields["wounds"] = {} if fields["hp"] == fields["max_hp"] else combatant.wounds
    elif "max_hp" in fields:
        fields["hp"] = fields["max_hp"] if combatant.hp is None else min(combatant.hp, fields["max_hp"])
    if "init" in fields:
        fields["slot"] = None
    if skills:
        replaced = set(map(name_key, skills))
        kept = {name: bonus for name, bonus in combatant.named_skills().items() if name_key(name) not in replaced}
        fields["skills"] = kept | dict(skills)
    # A misspelt key that holds the very number being set has nothing more to say.
    written = {"str" if name == "strength" else name: value for name, value in numbers.items()}
    fields["extra"] = {
        key: value
        for key, value in combatant.extra.items()
        if written.get(key_meant(key, "combatant") or "", ...) != value
    } | ({} if notes is None else {"notes": notes})
    combatant = replace(combatant, **fields)
    _check(combatant, above_maximum_by_hand="hp" not in fields)
    return game.written(combatant, game.reset(*combatant.read_by(game))) if "hp" in numbers else combatant


def remove(scene: Scene, names: str, *, tables: Tables = BUILTIN) -> Scene:
    """The turns of those who leave keep their place in the round, so that what began on them ends on time."""
    leaving = find(scene, names)
    gone = {combatant.name for combatant in leaving}
    places = [2 * index + 1 for index, combatant in enumerate(scene.cast) if combatant.name in gone]

    def shifted(place: int) -> int:
        return place - bisect_left(places, place) - bisect_right(places, place)

    def moved(moment: Moment) -> Moment:
        behind = moment.behind and (shifted(moment.behind[0]), *moment.behind[1:])
        return replace(moment, place=None if moment.place is None else shifted(moment.place), behind=behind)

    cast = [combatant.with_moments(moved) for combatant in scene.cast if combatant.name not in gone]
    return replace(
        scene, now=moved(scene.now), cast=tuple(cast), fallen=(*scene.fallen, *_down(scene, leaving, tables))
    )


def players_of(scene: Scene) -> list[Rated]:
    """Each once, with those who were removed when they were down."""
    everyone = (*scene.fallen, *map(Rated.of, scene.cast))
    return [one for one in {name_key(one.name): one for one in everyone}.values() if one.player]


def beaten(scene: Scene, *, tables: Tables = BUILTIN) -> list[Rated]:
    """Those who are down and on no player's side, removed ones included."""
    ours = {name_key(one.side) for one in players_of(scene) if one.side}
    down = (*scene.fallen, *_down(scene, scene.cast, tables))
    return [one for one in down if not one.player and name_key(one.side or "") not in ours]


def _down(scene: Scene, some: Iterable[Combatant], tables: Tables) -> list[Rated]:
    game = games.game(scene.game, tables)
    return [Rated.of(one) for one in some if game.status(*one.read_by(game)) not in FIT]


def check_name(name: str) -> None:
    """Refuse what cannot be the name of a combatant, a side or an effect."""
    if not name.strip() or len(name) > _LONGEST_NAME or re.search("[,\ud800-\udfff]", name):
        raise RuleError("bad-name", limit=_LONGEST_NAME)


def _check(combatant: Combatant, above_maximum_by_hand: bool = False) -> None:
    """What passes here must load again from the file."""
    for name, bounds in _RANGES.items():
        check_range(name, getattr(combatant, name), *bounds)
    if re.search("[\ud800-\udfff]", f"{combatant.extra.get('notes')}{''.join(combatant.skills)}"):
        raise RuleError("not-text")
    if combatant.side is not None:
        check_name(combatant.side)
    for skill in combatant.skills.values():
        check_range("skills", skill, -MAX_NUMBER)
    if combatant.hp and combatant.max_hp and combatant.hp > combatant.max_hp and not above_maximum_by_hand:
        raise RuleError("above-maximum", hp=combatant.hp, maximum=combatant.max_hp)


# The scene has these apart from its copy, where options and `scene set` change them.
_OWN = ("strength", "con", "siz", "dex", "pow", "ac", "armor", "hd")


def enlisted(name: str, sheet: Sheet, *, tables: Tables = BUILTIN, **numbers: int | None) -> Combatant:
    """A combatant made of a sheet whose dice are rolled. `numbers` are fields of `Combatant`, and win over it."""
    scores: dict[str, Any] = {key: numbers[key] for key in _OWN if key in numbers and hasattr(sheet, key)}
    most = replace(sheet, **scores).hit_points(tables)
    fields: dict[str, Any] = {"max_hp": None if (numbers.get("hp") or 0) > 0 else most, **_own(sheet), **numbers}
    copy = sheet.data()
    extra = {"notes": copy.pop("notes")} if sheet.notes is not None else {}
    effects = tuple(map(Boosting.of, sheet.effects(tables)))
    conditions = tuple(
        Affliction(text) for magic in magic_of(own.boost for own in effects) for text in magic.conditions
    )
    fields |= {"effects": effects, "conditions": conditions}
    return Combatant(
        name, skills=dict(sheet.skills), sheet=copy, extra=extra, player=copy.pop("player", False), **fields
    )


def refitted(game: Game[Any, Any], one: Combatant, sheet: Sheet, *, tables: Tables = BUILTIN) -> Combatant:
    """The combatant with that sheet's numbers in place of its last one's, and the same wounds."""
    old, new = sheet_of(one, game.sheet_type), enlisted(one.name, sheet, tables=tables)
    given = {key for key in _OWN if getattr(sheet, key, None) is not None}
    most = new.max_hp or one.max_hp
    lost = one.max_hp - one.hp if one.max_hp and one.hp is not None else 0
    one = replace(
        one,
        **{key: getattr(new, key) for key in {*_own(old), *given}},
        max_hp=most,
        hp=one.hp if most is None else min(max(most - lost, -MAX_NUMBER), MAX_NUMBER),
        skills={name: value for name, value in one.skills.items() if name not in old.skills} | new.skills,
        sheet=new.sheet,
        player=one.player or new.player,
        extra=one.extra | {key: value for key, value in new.extra.items() if key not in one.extra},
    )
    places = game.locations(game.fighter(one)) or {}
    one = replace(one, wounds={place: points for place, points in one.wounds.items() if place in places})
    return game.written(one, game.refitted(*one.read_by(game)))


def _own(sheet: Sheet) -> dict[str, int]:
    return {key: value for key in _OWN if isinstance(value := getattr(sheet, key, None), int)}
