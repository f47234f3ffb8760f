"""What a scene holds. These types are also the format of its file, so a released field never changes its meaning."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr, replace

from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.runequest.location import Location
from meneuse.rules.scene.games import Game
from meneuse.tables import Count, DataError, Positive, Signed

Elapsed = Annotated[int, Meta(ge=0, le=MAX_RESULT)]
Name = Annotated[str, Meta(min_length=1)]
# Below 0 hit points: no longer dying, then also safe from losing more, then conscious again.
Recovery = Literal["stable", "tended", "awake"]


class Part(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`extra` holds the notes and every other key that someone added to the file by hand."""

    extra: dict[str, Any] = {}


class Moment(Part, frozen=True):
    """Seconds since the scene began, and with a `place`, a turn of the round that starts then.

    The cast's places are 1, 3, 5…, and settle ties of initiative. An even one is where somebody was who has left.
    """

    seconds: Elapsed
    init: Signed | None = None
    place: Count | None = None

    @property
    def order(self) -> tuple[int, bool, bool, int, int]:
        return self.seconds, self.place is not None, self.init is None, -(self.init or 0), self.place or 0


class Affliction(Part, frozen=True):
    """One application of a condition, written like `shaken` or `bleed:1d4`."""

    condition: Name
    ends: Moment | None = None


class Poison(Part, frozen=True):
    """`damage` is what antidotes have left of it. `due` is None once it has been dealt."""

    damage: Elapsed
    taken: Elapsed
    due: Moment | None = None


class Disease(Part, frozen=True):
    """It takes a point at the second `due`, and then each `interval` seconds."""

    degree: Literal["mild", "acute", "serious", "terminal"]
    interval: Annotated[int, Meta(ge=1, le=MAX_RESULT)]
    due: Annotated[int, Meta(ge=0)]


class Combatant(Part, frozen=True):
    """`hp` and `max_hp` leave out what negative levels take, and `wounds` is the damage in each location."""

    name: Name
    hp: Signed | None = None
    max_hp: Positive | None = None
    init: Signed | None = None
    strength: Count | None = field(default=None, name="str")
    con: Count | None = None
    siz: Count | None = None
    dex: Count | None = None
    pow: Count | None = None
    ac: Signed | None = None
    armor: Count | None = None
    hd: Positive | None = None
    skills: dict[str, Signed] = {}
    nonlethal: Count = 0
    recovery: Recovery | None = None
    wounds: dict[Location, Count] = {}
    conditions: tuple[Affliction, ...] = ()
    poisons: tuple[Poison, ...] = ()
    diseases: tuple[Disease, ...] = ()
    points_lost: Elapsed = 0

    def __post_init__(self) -> None:
        if self.hp is None:
            force_setattr(self, "hp", self.max_hp)
        elif self.max_hp is None and self.hp > 0:
            force_setattr(self, "max_hp", self.hp)


class Scene(Part, frozen=True):
    """`round` is 0, and `now` has no place, until the first turn."""

    game: Game
    round: Elapsed = 0
    now: Moment = Moment(0)
    cast: tuple[Combatant, ...] = ()

    def __post_init__(self) -> None:
        seen = set()
        for number, combatant in enumerate(self.cast, 1):
            if name_key(combatant.name) in seen:
                raise DataError("same-name", f"cast[{number}].name", found=combatant.name)
            seen.add(name_key(combatant.name))

    @property
    def turn(self) -> Combatant | None:
        """Whose turn it is, unless that one has left."""
        index, present = divmod(self.now.place or 0, 2)
        return self.cast[index] if present and index < len(self.cast) else None

    def with_changed(self, *changed: Combatant) -> "Scene":
        by_name = {combatant.name: combatant for combatant in changed}
        return replace(self, cast=tuple([by_name.get(combatant.name, combatant) for combatant in self.cast]))


@lru_cache(maxsize=32768)
def name_key(name: str) -> str:
    """The same whatever the case, the accents, and what stands between the words."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("œ", "oe").replace("æ", "ae"))
    plain = re.sub("[\u0300-\u036f]", "", letters)
    return re.sub(r"[-\s_'’ʼ]+", "-", plain).strip("-") or plain
