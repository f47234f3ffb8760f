"""A game, as a scene or a fight sees it. Each game's package has its fighter, its health, and its `Game`."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, Protocol, TypeVar

from msgspec import Struct

from meneuse.rules.dice import Expression
from meneuse.rules.fight.effects import Heal, HealthEffect, Hurt, Location, Recovery
from meneuse.rules.fight.stats import Stats
from meneuse.tables import Tables

__all__ = ["Fighter", "Game", "Health"]

# `down` is for the games whose texts do not say what comes at 0 hit points.
Status = Literal["ok", "staggered", "unconscious", "disabled", "dying", "stable", "dead", "down"]
OwedRoll = Literal["bleed", "dying", "stable", "confusion"]


class Fighter(Struct, frozen=True):
    """What a fight does not change. A number is None when nobody gave it."""

    name: str
    max_hp: int | None = None
    init: int | None = None

    def modifier(self, score: str, usual: int, conditions: Sequence[str], tables: Tables) -> int:
        """What a characteristic counts for where a bonus is asked."""
        return usual


class Health(Struct, frozen=True):
    """All that a fight changes. It is hashable, so it can be the state of `dice.play`.

    Any game's rule may be applied to any game's fighter, so every health has room for these.
    """

    hp: int | None = None
    conditions: tuple[str, ...] = ()
    nonlethal: int = 0
    recovery: Recovery | None = None


class Debt(Struct, frozen=True):
    """A roll owed each round, or each hour, for as long as one of its `causes` lasts, if any condition is one."""

    roll: OwedRoll
    causes: tuple[str, ...] = ()
    hourly: bool = False


class Conditions(Protocol):
    """What conditions mean. Each is text, like `shaken` or `bleed:1d4`, and `held` are those put on someone."""

    def spelt(self, text: str) -> str:
        """As it is stored. Raises `RuleError` if it is no condition."""

    def by_id(self, text: str) -> str:
        """With its id in place of any other name of it, or else unchanged."""

    def counted(self, held: Sequence[str], status: Status) -> tuple[str, ...]:
        """Those that a rule must count, with the one that the status brings."""

    def in_effect(self, counted: Sequence[str], dex: int | None) -> tuple[tuple[str, ...], int, int]:
        """The ids that they add up to, and the change to AC in melee and at range."""

    def drained(self, held: Sequence[str]) -> int:
        """What they take off the hit points and their maximum, for as long as they last."""

    def negative_levels(self, held: Sequence[str]) -> int: ...

    def bleeds(self, held: Sequence[str]) -> tuple[Expression, ...]: ...

    def without(self, held: Sequence[str], ended: Collection[str]) -> tuple[str, ...]: ...

    def owed(self, held: Sequence[str], status: Status) -> Iterator[Debt]: ...


F = TypeVar("F", bound=Fighter)
H = TypeVar("H", bound=Health)
S = TypeVar("S", bound=Stats)


class Game(Protocol[F, H]):
    conditions: Conditions

    def fighter(self, stats: Stats) -> F: ...

    def health(self, stats: Stats, conditions: tuple[str, ...] = ()) -> H: ...

    def written(self, stats: S, health: H) -> S:
        """The stats with this health, but for its conditions."""

    def check(self, effect: Hurt | Heal) -> None:
        """Refuse a location, or nonlethal damage, that this game has no place for."""

    def apply(self, fighter: F, health: H, effect: HealthEffect) -> H: ...

    def status(self, fighter: F, health: H) -> Status: ...

    def assumed_death(self, fighter: F) -> int | None:
        """The hit points at which it dies, if the number that should say so is unknown."""

    def locations(self, fighter: F) -> dict[Location, int] | None:
        """The hit points of each, unhurt."""

    def initiative(self, fighter: F) -> int | None:
        """The highest acts first, and those with none last."""

    def round_seconds(self) -> int: ...

    def owed(self, fighter: F, health: H) -> Iterator[Debt]:
        """The rolls that time calls for."""
