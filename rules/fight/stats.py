"""Someone's numbers as they are written down, before any game has read them."""

from typing import Annotated, Any

from msgspec import Meta, Struct, field

from meneuse.rules.fight.effects import Recovery
from meneuse.rules.ranges import range_of
from meneuse.tables import Count, Positive, Signed

Name = Annotated[str, Meta(min_length=1)]


class Part(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """`extra` holds the notes and every other key that someone added to the file by hand."""

    extra: dict[str, Any] = {}


class _Sheeted(Part, frozen=True, kw_only=True):
    """`sheet` is the fighter's own copy, with its dice rolled. `state` is what its game alone keeps of a fight.

    Keys that came after format 1 begin with `mj_`, so that none is taken for one that was added by hand.
    """

    temp_hp: Count = field(default=0, name="mj_temp_hp")
    state: dict[str, Any] = field(default_factory=dict, name="mj_state")
    sheet: dict[str, Any] = field(default_factory=dict, name="mj_sheet")


class Stats(_Sheeted, frozen=True):
    """These are keys of a scene's file, so a released one never changes its meaning.

    `hp` and `max_hp` leave out what conditions take, and `wounds` is the damage in each location.
    """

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
    wounds: dict[Name, Count] = {}

    def named_skills(self) -> dict[str, int]:
        """In French, `Vol` is short for the Will save and is also the Fly skill. A sheet may well have both."""
        printed = self.sheet.get("skills") if "will" in self.sheet else None
        if not isinstance(printed, dict):
            return self.skills
        return {
            "voler" if name.lower() == "vol" and printed.get(name) == bonus else name: bonus
            for name, bonus in self.skills.items()
        }


def range_for(name: str) -> tuple[int, int]:
    """Of one of those numbers."""
    bounds = range_of(Stats.__annotations__[name])
    assert bounds
    return bounds
