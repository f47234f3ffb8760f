"""The numbers of abilities and feats that no stat block prints, and those in which the two games differ."""

from typing import Literal

from meneuse.tables import Count, Positive, Signed, Table


class Points(Table, frozen=True):
    """The base attack bonus `plus` so much, divided `by` so much, and no more than `most`."""

    plus: Count = 0
    by: Positive = 1
    most: Count | None = None


class Feat(Table, frozen=True):
    """The table's own comments explain each key."""

    reach: Literal["melee", "ranged", "bow"] | None = None
    takes: Literal["single", "full"] | None = None
    improves: str | None = None
    power: bool = False
    points: Points | None = None
    attack: Signed = 0
    damage: Signed = 0
    ac: Signed = 0
    dice: Count = 0
    shots: Count = 0
    arrows: Count = 0
    follows: Literal["hit", "drop"] | None = None
    again: bool = False
    touch: bool = True


class Grab(Table, frozen=True):
    bonus: Signed
    largest: Signed
    one_limb: Signed
    failure_frees: bool
    drains_as_turn_starts: bool


class Drain(Table, frozen=True):
    temp_hp: Count
    hours: Positive
    doubled: tuple[Literal["level", "damage", "drain"], ...]
    feeds: tuple[Literal["level", "drain"], ...]


class Rage(Table, frozen=True):
    scores: dict[str, Count]
    will: dict[str, Count]
    ac: Signed
    typed: bool
    rounds: Count | None = None
    fatigue_rounds: Count | None = None
    tireless_from: Positive = 17


class Dispel(Table, frozen=True):
    dc: Count
    each: bool


class AbilitiesTable(Table, frozen=True):
    ID = "pathfinder/abilities"

    regeneration_converts: bool
    ferocity_staggers: bool
    never_flat_footed: bool
    smite_lasts: bool
    flanking_levels: Count
    confirm: Signed
    averted_percent: Count
    escape_artist: Signed
    grab: Grab
    drain: Drain
    rage: Rage
    dispel: Dispel
    feats: dict[str, Feat]
