"""A game, as a scene or a fight sees it. Each game's package has its fighter, its health, and its `Game`."""

from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from typing import Generic, Literal, Protocol, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Dice, Expression
from meneuse.rules.facts import Added
from meneuse.rules.fight.effects import Boost, Heal, HealthEffect, Hurt, Recovery, SaveCause
from meneuse.rules.fight.sheet import Sheet
from meneuse.rules.fight.stats import Stats
from meneuse.rules.limits import MAX_NUMBER
from meneuse.tables import Tables

__all__ = ["Contender", "Fighter", "Game", "Health"]

# `down` is for the games whose texts do not say what comes at 0 hit points.
Status = Literal["ok", "staggered", "unconscious", "disabled", "dying", "stable", "dead", "down", "incapacitated"]
# Those in which someone fights on.
FIT: tuple[Status, ...] = ("ok", "staggered")
OwedRoll = Literal["bleed", "dying", "stable", "confusion", "poison", "disease", "burn", "save"]


class _Quick(Struct, frozen=True, kw_only=True):
    init_bonus: int | None = None


class Fighter(_Quick, frozen=True):
    """What a fight does not change. A number is None when nobody gave it. `init` is a total."""

    name: str
    max_hp: int | None = None
    init: int | None = None

    def modifier(self, score: str, usual: int, conditions: Sequence[str], tables: Tables) -> int:
        """What a characteristic counts for where a bonus is asked."""
        return usual


class _Enhanced(Struct, frozen=True, kw_only=True):
    temp_hp: int = 0
    boosts: tuple[Boost, ...] = ()


class Health(_Enhanced, frozen=True):
    """All that a fight changes. It is hashable, so it can be the state of `dice.play`.

    Any game's rule may be applied to any game's fighter, so every health has room for these.
    """

    hp: int | None = None
    conditions: tuple[str, ...] = ()
    nonlethal: int = 0
    recovery: Recovery | None = None


class Debt(Struct, frozen=True):
    """A roll owed each round, or each hour, for as long as one of its `causes` lasts, if any condition is one.

    Or else it has fallen due so many `times`, and if it is `late` it waits for nobody's turn. It is a rule of the game
    `system`, and may be `about` a location or a potency. It `lacks` a number that the fighter does not have.
    """

    roll: OwedRoll
    causes: tuple[str, ...] = ()
    hourly: bool = False
    system: str = "pathfinder"
    about: str | None = None
    times: int | None = None
    late: bool = False
    lacks: str | None = None


class Order(Struct, frozen=True):
    """Those with a `rank` act first, from the lowest; then the highest `init`. The highest `tie` settles the rest."""

    init: int | None = None
    rank: int | None = None
    tie: int = 0


class Passage(Struct, frozen=True):
    """So many `seconds` go by, in which so many `rounds` end. A fight's first turn is a `new_round` too."""

    seconds: int
    rounds: int
    new_round: bool


class Toll(Struct, frozen=True):
    """What time has taken: hit points by `bleeding`, a life by a `wound`, or either by `drowning`."""

    cause: Literal["bleeding", "wound", "drowning"]
    amount: int = 0


class Unhealed(Struct, frozen=True):
    """Why rest gives no hit points: its status, a `key` that its sheet `lacks`, or a game that has `no-rule`.

    `health` has what else it mends.
    """

    why: Literal["dying", "dead", "lacks", "no-rule"]
    key: str | None = None
    health: Health | None = None


class Wielded(Struct, frozen=True):
    name: str
    hp: int | None
    max_hp: int | None
    state: Literal["ready", "dropped", "broken", "stuck"] = "ready"


class Ailing(Struct, frozen=True):
    """A poison or a disease whose next roll is in so many `seconds`. Its `names` are in English, then in French.

    It is `caught` once its first save is past.
    """

    kind: Literal["poison", "disease"]
    name: str | None
    names: tuple[str, ...] = ()
    doses: int = 1
    seconds: int = 0
    caught: bool = False


class OwedSave(Struct, frozen=True):
    """So many Fortitude saves, which fall due in so many `seconds`."""

    against: SaveCause
    times: int
    seconds: int
    dc: int | None


class Immunity(Struct, frozen=True):
    """What it is immune `to`, and the types or subtypes that make it so, unless its sheet lists it."""

    to: str
    cause: str | None


class Injuries(Struct, frozen=True):
    """`disabled` are the locations out of use, `bleeding` is lost each round, and `dies_in` is in seconds.

    `defences` counts those made in this round. `burning` has each location on fire, or None for the whole body.
    """

    disabled: tuple[str, ...] = ()
    maimed: tuple[str, ...] = ()
    weapons: tuple[Wielded, ...] = ()
    bleeding: int = 0
    dies_in: int | None = None
    defences: int = 0
    ability_damage: dict[str, int] = {}
    ability_drain: dict[str, int] = {}
    ailments: tuple[Ailing, ...] = ()
    burning: tuple[str | None, ...] = ()
    drowning: bool = False
    saves_owed: tuple[OwedSave, ...] = ()
    poison_damage: int = 0


class Conditions(Protocol):
    """What conditions mean. Each is text, like `shaken` or `bleed:1d4`, and `held` are those put on someone."""

    def spelt(self, text: str) -> str:
        """As it is stored. Raises `RuleError` if it is no condition."""

    def by_id(self, text: str) -> str:
        """With its id in place of any other name of it, or else unchanged."""

    def usual_rounds(self, text: str) -> int | None:
        """How long it lasts if nobody says, for one that has an end of its own."""

    def counted(self, held: Sequence[str], status: Status) -> tuple[str, ...]:
        """Those that a rule must count, with the one that the status brings."""

    def in_effect(self, counted: Sequence[str], dex: int | None) -> tuple[tuple[str, ...], int, int]:
        """The ids that they add up to, and the change to AC in melee and at range."""

    def disabling(self, counted: Sequence[str]) -> str | None:
        """The one that leaves it helpless or unable to act, if any does."""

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
    tables: Tables

    @property
    def sheet_type(self) -> type[Sheet]: ...

    def verify(self, stats: Stats) -> None:
        """Raise `DataError` if its `sheet`, `state` or `wounds`, which may have been edited, cannot be read."""

    def fighter(self, stats: Stats) -> F: ...

    def health(self, stats: Stats, conditions: tuple[str, ...] = ()) -> H: ...

    def written(self, stats: S, health: H) -> S:
        """The stats with this health, but for its conditions."""

    def check(self, effect: Hurt | Heal) -> None:
        """Refuse a location, or nonlethal damage, that this game has no place for."""

    def apply(self, fighter: F, health: H, effect: HealthEffect) -> H: ...

    def status(self, fighter: F, health: H) -> Status: ...

    def counted(self, fighter: F, health: H) -> tuple[str, ...]:
        """The conditions that a rule must count, with those that its status and its lost scores bring."""

    def drained(self, fighter: F, health: H) -> int:
        """What comes off the hit points and their maximum, for as long as its cause lasts."""

    def scores(self, fighter: F, health: H) -> dict[str, int]:
        """The abilities or characteristics that it may lose, as they now stand."""

    def assumed_death(self, fighter: F) -> int | None:
        """The hit points at which it dies, if the number that should say so is unknown."""

    def unable(self, fighter: F, health: H) -> str | None:
        """The status or condition that keeps it from acting."""

    def numbers(self, fighter: F, health: H) -> dict[str, int]:
        """Those of its sheet, besides skills and scores, that a line may call by name: a save, a weapon's skill."""

    def through(self, dice: Dice, fighter: F, health: H, hurt: Hurt, types: Sequence[str]) -> Added:
        """Damage of those types, less its defences. The first term is `rolled`, and the total may be below 0."""

    def immunity(self, fighter: F, health: H, what: str) -> Immunity | None:
        """What keeps off a condition, a manoeuvre, a hazard, or a kind of damage such as `str-damage`."""

    def armor_class(self, stats: Stats, fighter: F, health: H) -> tuple[int, int] | None:
        """In melee and at range, under its conditions and effects."""

    def check_change(self, fighter: F, health: H, name: str) -> int | None:
        """What its conditions add to a d20 roll of that save, skill or score. None in a game that has no such rolls."""

    def save_owed(self, fighter: F, health: H, damage: int) -> int | None:
        """The DC of the Fortitude save against death that so much damage calls for, in the health that it left."""

    def injuries(self, fighter: F, health: H) -> Injuries: ...

    def reset(self, fighter: F, health: H) -> H:
        """Once its hit points have been set by hand, which may bring it back to life."""

    def refitted(self, fighter: F, health: H) -> H:
        """Once it has taken a sheet again."""

    def locations(self, fighter: F) -> dict[str, int] | None:
        """The hit points of each, unhurt."""

    def initiative(self, fighter: F) -> int | None:
        """The highest acts first, and those with none last."""

    def order(self, fighter: F, health: H) -> Order: ...

    def roll_initiative(self, dice: Dice, fighter: F, health: H) -> int | None:
        """The dice alone. None, with nothing rolled, if the game or this fighter has no such roll."""

    def initiative_bonus(self, fighter: F, health: H) -> int:
        """What is added to that roll, conditions included."""

    def elapsed(self, fighter: F, health: H, passage: Passage) -> tuple[H, tuple[Toll, ...]]: ...

    def rested(self, fighter: F, health: H, seconds: int) -> H | Unhealed:
        """Natural healing, once the time has elapsed."""

    def round_seconds(self) -> int: ...

    def owed(self, fighter: F, health: H) -> Iterator[Debt]:
        """The rolls that time calls for."""


class Contender(Struct, Generic[F, H], frozen=True):
    """One side of an exchange."""

    game: Game[F, H]
    fighter: F
    health: H

    @property
    def name(self) -> str:
        return self.fighter.name

    @property
    def status(self) -> Status:
        return self.game.status(self.fighter, self.health)

    @property
    def unable(self) -> str | None:
        return self.game.unable(self.fighter, self.health)

    @property
    def counted(self) -> tuple[str, ...]:
        return self.game.counted(self.fighter, self.health)

    @property
    def hp(self) -> int | None:
        return None if self.health.hp is None else self.health.hp - self.game.drained(self.fighter, self.health)

    def fatal_damage(self, location: str | None = None) -> int | None:
        """The least that a hazard must deal to kill it. None if it is dead, or if no damage would do."""

        def kills(damage: int) -> bool:
            return self.after(Hurt(damage, location, blow=False)).status == "dead"

        if self.health.hp is None or self.status == "dead" or not kills(MAX_NUMBER):
            return None
        return bisect_left(range(MAX_NUMBER), True, key=kills)

    def after(self, *effects: HealthEffect) -> Self:
        health = self.health
        for effect in effects:
            health = self.game.apply(self.fighter, health, effect)
        return replace(self, health=health)
