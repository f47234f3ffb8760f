"""What hazards and abilities leave on a d20 fighter, and the effects that put it there."""

from functools import cached_property
from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.d20.abilities import NO_POINTS, Points
from meneuse.rules.d20.ailments.ailment import Ailment, AilmentKind
from meneuse.rules.fight.effects import Boost, GameEffect, SaveCause
from meneuse.rules.limits import MAX_RESULT
from meneuse.tables import Count, Positive, Signed

# The rounds of drowning, from the one in which breath fails.
UNCONSCIOUS, DYING, DROWNED = 1, 2, 3


class Case(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Someone's poison or disease, which runs by the rules of a `game`.

    Its next roll is in `wait` seconds, or overdue by as many below 0. Then come others, each `period` seconds, until
    none is `left`. `dealt` is true once its first effect is past, and `failed` once a save has. `fortitude` is
    the usual bonus that it was last saved with, for someone whose sheet has none. `hp_lost` is what it has taken, and
    nothing has healed since.
    """

    kind: AilmentKind
    game: Literal["pathfinder", "dnd35"]
    ailment: Ailment
    name: str | None = None
    doses: Positive = 1
    stage: Literal["exposed", "onset", "saving"] = "exposed"
    wait: Annotated[int, Meta(ge=-MAX_RESULT, le=MAX_RESULT)] = 0
    period: Annotated[int, Meta(ge=1, le=MAX_RESULT)] = 1
    left: Annotated[int, Meta(ge=1, le=MAX_RESULT)] | None = None
    successes: Count = 0
    dealt: bool = False
    failed: bool = False
    fortitude: Signed | None = None
    hp_lost: Count = 0

    @property
    def rolls_due(self) -> int:
        """The most rolls that it may call for now."""
        if self.wait > 0 or self.stage == "exposed":
            return int(self.wait <= 0)
        return min(-self.wait // self.period + 1, self.left or MAX_RESULT)

    @property
    def names(self) -> tuple[str, ...]:
        return self.ailment.names or ((self.name,) if self.name else ())

    def is_like(self, other: "Case") -> bool:
        return (self.kind, self.game, self.name, self.ailment) == (other.kind, other.game, other.name, other.ailment)


class Pending(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """So many Fortitude saves, which fall due in `wait` seconds. Only the game master knows some `dc`s."""

    against: SaveCause
    times: Positive = 1
    wait: Count = 0
    dc: Count | None = None


MarkKind = Literal["uses", "recharge", "spared", "temp-hp", "charge", "trait"]


class Mark(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A count that ends in `wait` seconds, or else with a night's rest.

    It is of the `uses` of an action that are spent, of its `recharge`, of being `spared` the action of `whom`, of the
    temporary hit points that an action gave, of the `charge` of a touch spell that is held, or a trait's own.
    """

    kind: MarkKind
    name: str
    count: Count = 1
    whom: str | None = None
    wait: Annotated[int, Meta(ge=0, le=MAX_RESULT)] = 0

    @property
    def key(self) -> tuple[str, str, str]:
        """Temporary hit points never add up, so they have one mark at most."""
        return self.kind, self.name * (self.kind != "temp-hp"), self.whom or ""


class Hold(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    """What the action of that `name` keeps someone in until it gets out: a grapple `by` another, a web, a fire.

    - It has put `conditions` on its victim, and one that `grips` has the holder grappled too.
    - Each later check that the holder wins, with its `penalty`, deals the damage of its `weapon`, or of that action.
    - The victim takes `ongoing` damage as its turns start, for so many `rounds`, and the holder `drains` it.
    - `escape` is the roll that ends it. Someone swallowed must deal `hp` more damage, against that `ac`.
    """

    name: str
    by: str | None = None
    conditions: tuple[str, ...] = ()
    grips: bool = False
    weapon: str | None = None
    penalty: Signed = 0
    ongoing: str | None = None
    rounds: Positive | None = None
    drains: bool = False
    escape: str | None = None
    ac: Signed | None = None
    hp: Count | None = None


class Lingering(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True, dict=True):
    """What lingers on a fighter. It is the `state` of a scene's file, so a released field never changes its meaning.

    `drowning` counts the rounds from the one in which its breath failed. It is `unready` until its first turn of a
    fight.
    """

    damage: Points = NO_POINTS
    drain: Points = NO_POINTS
    ailments: tuple[Case, ...] = ()
    burning: bool = False
    drowning: Annotated[int, Meta(ge=0, le=DROWNED)] = 0
    saves: tuple[Pending, ...] = ()
    unready: bool = False
    marks: tuple[Mark, ...] = ()
    holds: tuple[Hold, ...] = ()

    def mark(self, kind: MarkKind, name: str, whom: str | None = None) -> Mark | None:
        for one in self.marks:
            if one.name == name and one.kind == kind and one.whom == whom:
                return one
        return None

    def count(self, kind: MarkKind, name: str, whom: str | None = None) -> int:
        return found.count if self.marks and (found := self.mark(kind, name, whom)) else 0

    def hold_of(self, holder: str) -> Hold | None:
        for one in self.holds:
            if one.by == holder:
                return one
        return None

    @cached_property
    def swallower(self) -> str | None:
        return next((one.by for one in self.holds if one.ac is not None), None)

    @cached_property
    def weakened(self) -> bool:
        return self.damage != NO_POINTS or self.drain != NO_POINTS


NOTHING_LINGERS = Lingering()


class Ail(GameEffect, frozen=True):
    """Some cases are `gone`, and others `come` in their place."""

    ESSENTIAL = True

    come: tuple[Case, ...]
    gone: tuple[Case, ...] = ()


class Marked(GameEffect, frozen=True):
    """It replaces the mark of the same key, and a count of 0 leaves none."""

    mark: Mark


def marked(name: str, count: int = 1, whom: str | None = None, wait: int = 0) -> Marked:
    """A trait's own mark."""
    return Marked(Mark("trait", name, int(count), whom, wait))


class Held(GameEffect, frozen=True):
    """It replaces any hold by the same holder, or else of the same name. One that is `over` leaves none."""

    ESSENTIAL = True

    hold: Hold
    over: bool = False


class Reboost(GameEffect, frozen=True):
    """The effects of that label end, and any `boost` stands in their place."""

    label: str
    boost: Boost | None = None


class LevelsLost(GameEffect, frozen=True):
    """Negative levels, and the DC of the save that each calls for a day later."""

    levels: int
    dc: int | None


class Aflame(GameEffect, frozen=True):
    burning: bool


class Drowns(GameEffect, frozen=True):
    """For so many `rounds`, that of the failed check included. Someone already `unconscious` skips the first."""

    ESSENTIAL = True

    rounds: int
    unconscious: bool = False


class Saved(GameEffect, frozen=True):
    """One of the saves that were owed has been rolled."""

    ESSENTIAL = True

    against: SaveCause
    success: bool
