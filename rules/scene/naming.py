"""Whom a name stands for."""

import re
from functools import cached_property

from meneuse.rules.errors import RuleError
from meneuse.rules.fight.combatant import Combatant
from meneuse.rules.names import begins, fold, match_key, name_key
from meneuse.rules.scene.state import Scene

EVERYONE = ("all", "tous", "toutes")


def find(scene: Scene, names: str) -> list[Combatant]:
    """Each one named, once. Commas part names, and `gobelin` stands for `gobelin-1`, `gobelin-2` and so on.

    A whole name wins, then a band, then a side or `all`, and then a beginning: `vas`, `t1`, `gob1,2,4`.
    """
    roll = _Roll(scene)
    found: dict[str, Combatant] = {}
    band = None
    for name in [names] if name_key(names) in roll.by_key else split_names(names):
        named = roll.named(f"{band}-{name}" if band and name.isdigit() and name not in roll.by_key else name)
        band = band_key(name_key(named[0].name)) if len(named) == 1 else None
        found |= {combatant.name: combatant for combatant in named}
    return list(found.values())


def split_names(names: str) -> list[str]:
    return [name.strip() for name in names.split(",") if name.strip()] or [""]


def numbered(scene: Scene, name: str, count: int) -> list[str]:
    """The names of so many more of a kind."""
    first = max(_Roll(scene).bands.get(name_key(name), ()), default=0) + 1
    return [f"{name}-{number}" for number in range(first, first + count)]


def band_key(key: str) -> str | None:
    found = re.fullmatch(r"(.+)-[0-9]{1,9}", key, re.DOTALL)
    return found[1] if found else None


def band_name(name: str) -> str:
    """As it is spelt, less any number."""
    return re.sub(r"(?<=[^-\s_])[-\s_]+[0-9]{1,9}$", "", name)


class _Roll:
    """The cast, by each kind of name."""

    def __init__(self, scene: Scene) -> None:
        self.by_key = {name_key(combatant.name): combatant for combatant in scene.cast}

    @cached_property
    def bands(self) -> dict[str, dict[int, Combatant]]:
        bands: dict[str, dict[int, Combatant]] = {}
        for key, combatant in self.by_key.items():
            if band := band_key(key):
                bands.setdefault(band, {})[int(key.rpartition("-")[2])] = combatant
        return bands

    @cached_property
    def sides(self) -> dict[str, list[Combatant]]:
        sides: dict[str, list[Combatant]] = {}
        for combatant in self.by_key.values():
            if combatant.side:
                sides.setdefault(name_key(combatant.side), []).append(combatant)
        return {word: list(self.by_key.values()) for word in EVERYONE} | sides

    def named(self, name: str) -> list[Combatant]:
        key = name_key(name)
        if key not in self.by_key:
            key = match_key(name, {*self.by_key, *self.bands}) or key
        if key in self.by_key:
            return [self.by_key[key]]
        if key in self.bands:
            return list(self.bands[key].values())
        if members := self.sides.get(match_key(name, self.sides) or key):
            return members
        fitting = self._begun(key) if fold(key) else {}
        if len(fitting) > 1:
            raise RuleError("ambiguous-name", found=name, fitting=list(fitting))
        if not fitting:
            raise RuleError("unknown-combatant", found=name, known=[one.name for one in self.by_key.values()])
        return fitting.popitem()[1]

    def _begun(self, typed: str) -> dict[str, list[Combatant]]:
        fitting = {one.name: [one] for key, one in self.by_key.items() if begins(key, typed) and not band_key(key)}
        cut = re.fullmatch(r"(.*?[^-0-9])-?([0-9]{1,9})", typed[:300], re.DOTALL)
        for key, band in self.bands.items():
            members = list(band.values())
            if begins(key, typed):
                fitting[band_name(members[0].name)] = members
            elif cut and begins(key, cut[1]) and (member := band.get(int(cut[2]))):
                fitting[member.name] = [member]
        return fitting


def enemies_of(scene: Scene, one: Combatant, by_players: bool) -> list[str] | None:
    """By their sides, or else `by_players` against all the others. None if the scene says neither."""
    has_players = by_players and any(own.player for own in scene.cast)
    if not (has_players or any(own.side for own in scene.cast)):
        return None
    return [
        own.name
        for own in scene.cast
        if (one.side != own.side if one.side or own.side else has_players and one.player != own.player)
    ]
