"""What hazards leave on a d20 fighter, and the effects that put it there."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from meneuse.rules.d20.abilities import NO_POINTS, Points
from meneuse.rules.d20.ailments.ailment import Ailment, AilmentKind
from meneuse.rules.fight.effects import GameEffect, SaveCause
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


class Lingering(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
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

    @property
    def weakened(self) -> bool:
        return self.damage != NO_POINTS or self.drain != NO_POINTS


NOTHING_LINGERS = Lingering()


class Ail(GameEffect, frozen=True):
    """Some cases are `gone`, and others `come` in their place."""

    ESSENTIAL = True

    come: tuple[Case, ...]
    gone: tuple[Case, ...] = ()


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
