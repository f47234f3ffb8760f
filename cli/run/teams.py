"""The two sides of a fight: some of the scene's cast as they stand, and sheets."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import count as counting

from msgspec.structs import replace

from meneuse.cli.declare.call import Call
from meneuse.cli.declare.fighters import Teams
from meneuse.cli.errors import Refusal
from meneuse.cli.language import _
from meneuse.cli.run.from_sheets import combatant_of, game_of_sheets
from meneuse.cli.scene.faults import worded
from meneuse.cli.scene.views import names_text
from meneuse.cli.sheets.folder import chosen, shelf
from meneuse.cli.wording.phrases import listed
from meneuse.rules import RuleError, games
from meneuse.rules.fight.game import FIT, Contender
from meneuse.rules.games import GameId
from meneuse.rules.limits import MAX_FIGHTERS
from meneuse.rules.names import name_key
from meneuse.rules.scene import Combatant, Scene, find
from meneuse.rules.scene.naming import EVERYONE, band_name
from meneuse.rules.shelf import Shelf

_VERSUS = re.compile(r"(?i)(?<!\S)(?:vs\.?|versus|contre)(?!\S)")
# A bare number goes on with the band before it: `gob1,2,4`.
_BETWEEN = re.compile(r",(?! *[0-9]+ *(?:,|$))")
_COUNTED = re.compile(r"(.*): *([-+]?[0-9.]*)", re.DOTALL)

# A name, and its count if it has one.
_Entry = tuple[str, int | None]


def teams_of(call: Call, scene: Scene | None, text: str) -> Teams:
    if not text.strip():
        return _scenes_own_teams(call, scene)
    recruiter = _Recruiter(call, scene)
    sides = [recruiter.entries(side) for side in _VERSUS.split(text)]
    if len(sides) != 2 or not all(sides):
        raise Refusal("usage", _("A fight takes two sides with vs between them, like ana,bo vs orc:6."))
    _check_size(sum(count or 1 for side in sides for _name, count in side))
    return recruiter.teams(sides)


def _entry(text: str) -> _Entry:
    if not (counted := _COUNTED.fullmatch(text.strip())):
        return text.strip(), None
    if not counted[2].isdigit() or not counted[2].strip("0"):
        raise Refusal("bad-value", _("In “{text}”, the count must be a whole number from 1.", text=text.strip()))
    return counted[1].strip(), int(counted[2].lstrip("0")[:9])


def _check_size(fighters: int) -> None:
    if fighters > MAX_FIGHTERS:
        raise Refusal("too-many-fighters", _("A fight is limited to {limit} fighters.", limit=MAX_FIGHTERS))


def _scenes_own_teams(call: Call, scene: Scene | None) -> Teams:
    sides: dict[str, list[Combatant]] = {}
    for one in scene.cast if scene else ():
        sides.setdefault(name_key(one.side or ""), []).append(one)
    if aside := sides.pop("", None):
        call.notes.append(_("On neither side, and left out: {names}.", names=listed(one.name for one in aside)))
    if scene is None or len(sides) != 2:
        raise Refusal(
            "usage",
            _(
                "Name two sides, like mj {command} ana,bo vs orc:6, or give a scene just two with mj scene set NAMES "
                "--side NAME.",
                command=call.node.name,
            ),
        )
    ours, theirs = map(tuple, sides.values())
    _check_size(len(ours) + len(theirs))
    return Teams(scene.game, ours, theirs, (str(ours[0].side), str(theirs[0].side)), scene)


class _Recruiter:
    def __init__(self, call: Call, scene: Scene | None) -> None:
        self._call, self._scene = call, scene

    @cached_property
    def _sheets(self) -> Shelf:
        return shelf(self._call)

    def entries(self, side: str) -> list[_Entry]:
        """A sheet's name may hold a comma."""
        whole = "," in side and self._sheets.named(_COUNTED.sub(r"\1", side.strip()))
        return [_entry(name) for name in ([side] if whole else _BETWEEN.split(side)) if name.strip()]

    def teams(self, sides: Sequence[Sequence[_Entry]]) -> Teams:
        """If the scene has none of those named, it is of no account, whatever its game."""
        present = {name: self._present(name) for side in sides for name, _count in side}
        scene = self._scene if any(present.values()) else None
        game = scene.game if scene else self._game_of_sheets(list(present))
        known: dict[str, int] = {}
        found: list[tuple[int, Combatant, bool]] = []
        for place, side in enumerate(sides):
            for name, count in side:
                cast, more = self._counted(name, count, present[name], known, game)
                if both := [one.name for one in cast if known.get(one.name, place) != place]:
                    raise Refusal("usage", _("{name} cannot be on both sides.", name=both[0]))
                found += [(place, one, False) for one in cast if one.name not in known]
                found += [(place, one, True) for one in more]
                known |= dict.fromkeys((one.name for one in cast), place)
                _check_size(len(found))
        taken = [one.name for one in scene.cast] if scene else []
        names = iter(_distinct([one.name for _place, one, new in found if new], taken))
        named = [(place, replace(one, name=next(names)) if new else one) for place, one, new in found]
        ours, theirs = ([one for own, one in named if own == place] for place in (0, 1))
        titles = self._title(ours), self._title(theirs)
        if titles[0] == titles[1]:
            titles = names_text([one.name for one in ours]), names_text([one.name for one in theirs])
        return Teams(game, tuple(ours), tuple(theirs), titles, scene)

    def _present(self, name: str) -> list[Combatant]:
        """Those of the scene whom that name stands for. A sheet's whole name wins over a mere beginning."""
        if not (scene := self._scene):
            return []
        whole = {name_key(own) for one in scene.cast for own in (one.name, band_name(one.name), one.side or one.name)}
        if name_key(name) not in {*whole, *EVERYONE} and self._sheets.named(name, scene.game):
            return []
        with worded():
            try:
                return find(scene, name)
            except RuleError as error:
                if error.code != "unknown-combatant" or not self._sheets.begun(name):
                    raise
        return []

    def _game_of_sheets(self, names: list[str]) -> GameId:
        if self._scene and all(self._sheets.begun(name, self._scene.game) for name in names):
            return self._scene.game
        return game_of_sheets(self._call, self._sheets, names)

    def _counted(
        self, name: str, count: int | None, present: list[Combatant], taken: Collection[str], game: GameId
    ) -> tuple[list[Combatant], list[Combatant]]:
        """Those of the scene, and newcomers. A count is of those who can act, and unhurt copies make it up."""
        if not present:
            return [], [combatant_of(self._call, chosen(self._sheets, name, game))] * (count or 1)
        if count is None:
            return present, []
        if len({name_key(band_name(one.name)) for one in present}) > 1:
            raise Refusal("usage", _("A count goes with one fighter or one band, and “{name}” is neither.", name=name))
        own = games.game(game, self._call.tables)
        free = (one for one in present if one.name not in taken)
        fit = [one for one in free if (now := Contender.of(own, one)).status in FIT and not now.unable]
        if len(fit) < count:
            self._call.notes.append(_("Unhurt copies of {name} make up the count.", name=band_name(present[0].name)))
        return fit[:count], [_unhurt(present[0])] * (count - len(fit))

    def _title(self, side: list[Combatant]) -> str:
        with suppress(RuleError):
            if self._scene and len(side) > 1 and side[0].side and find(self._scene, side[0].side) == side:
                return side[0].side
        bands = Counter(band_name(one.name) for one in side)
        alone = {band_name(one.name): one.name for one in side}
        return listed(alone[band] if count == 1 else f"{band} ×{count}" for band, count in bands.items())


def _unhurt(one: Combatant) -> Combatant:
    return replace(
        one, name=band_name(one.name), hp=one.max_hp, temp_hp=0, nonlethal=0, recovery=None, wounds={}, state={},
        conditions=(), effects=(), poisons=(), diseases=(), waiting=None,
    )  # fmt: skip


def _distinct(names: list[str], taken: list[str]) -> list[str]:
    """A name that comes more than once is numbered."""
    used = set(map(name_key, taken))
    counts = Counter(name_key(name) for name in (*names, *map(band_name, taken)))
    found = []
    for name in names:
        if counts[name_key(name)] > 1 or name_key(name) in used:
            start = 1 + (name_key(name) in map(name_key, taken))
            name = next(own for n in counting(start) if name_key(own := f"{name}-{n}") not in used)
        used.add(name_key(name))
        found.append(name)
    return found
