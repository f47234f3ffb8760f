"""What a scene holds. These types are also the format of its file, so a released field never changes its meaning."""

from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any

from msgspec import Meta, field
from msgspec.structs import force_setattr, replace

from meneuse.rules.fight.effects import Boost, Severity
from meneuse.rules.fight.game import F, Game, H, Health
from meneuse.rules.fight.stats import Name, Part, Stats
from meneuse.rules.games import GameId
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.names import name_key
from meneuse.tables import Count, DataError, Signed

Elapsed = Annotated[int, Meta(ge=0, le=MAX_RESULT)]


class Moment(Part, frozen=True):
    """Seconds since the scene began, and with a `place`, a turn of the round that starts then.

    The cast's places are 1, 3, 5…, and settle ties of initiative. An even one is where somebody was who has left.
    `rank` and `tie` are as in a game's `Order`. A turn that was delayed is `behind` a place, by some steps.
    """

    seconds: Elapsed
    init: Signed | None = None
    place: Count | None = None
    rank: Signed | None = field(default=None, name="mj_rank")
    tie: Signed = field(default=0, name="mj_tie")
    behind: tuple[Signed, ...] = field(default=(), name="mj_behind")

    @property
    def order(self) -> tuple[int, bool, bool, int, bool, int, int, tuple[int, ...]]:
        by_rank, by_init = (self.rank is None, self.rank or 0), (self.init is None, -(self.init or 0))
        return self.seconds, self.place is not None, *by_rank, *by_init, -self.tie, self.behind or (self.place or 0,)


class Affliction(Part, frozen=True):
    """One application of a condition, written like `shaken` or `bleed:1d4`.

    With `turns`, it ends when so many turns of its holder have.
    """

    condition: Name
    ends: Moment | None = None
    turns: Count = field(default=0, name="mj_turns")


class Boosting(Part, frozen=True):
    """A `Boost`, which ends as an `Affliction` does."""

    label: Name
    type: Name | None = None
    attack: Signed = 0
    damage: Signed = 0
    ac: Signed = 0
    saves: Signed = 0
    skills: Signed = 0
    armor: Signed = 0
    ends: Moment | None = None
    turns: Count = 0

    @property
    def boost(self) -> Boost:
        return Boost(*(getattr(self, name) for name in Boost.__struct_fields__))


class Poison(Part, frozen=True):
    """`damage` is what antidotes have left of it. `due` is None once it has been dealt.

    It was `taken` before 0 if it came from an earlier scene.
    """

    damage: Elapsed
    taken: Annotated[int, Meta(ge=-MAX_RESULT, le=MAX_RESULT)]
    due: Moment | None = None


class Disease(Part, frozen=True):
    """It takes a point of what it `attacks` at the second `due`, and then each `interval` seconds."""

    degree: Severity
    interval: Annotated[int, Meta(ge=1, le=MAX_RESULT)]
    due: Annotated[int, Meta(ge=0)]
    attacks: Name | None = field(default=None, name="mj_attacks")


class Combatant(Stats, frozen=True):
    """Someone's stats, and what the clock has yet to do to them.

    `waiting` is whether its turn is still to come in this round; None leaves that to the order of turns.
    A `slot` is where a delay has put its turn.
    """

    conditions: tuple[Affliction, ...] = ()
    poisons: tuple[Poison, ...] = ()
    diseases: tuple[Disease, ...] = ()
    points_lost: Elapsed = 0
    side: Name | None = field(default=None, name="mj_side")
    effects: tuple[Boosting, ...] = field(default=(), name="mj_effects")
    waiting: bool | None = field(default=None, name="mj_waiting")
    slot: Moment | None = field(default=None, name="mj_slot")

    def __post_init__(self) -> None:
        if self.hp is None:
            force_setattr(self, "hp", self.max_hp)
        elif self.max_hp is None and self.hp > 0:
            force_setattr(self, "max_hp", self.hp)

    @property
    def held(self) -> tuple[str, ...]:
        return tuple([one.condition for one in self.conditions])

    def read_by(self, game: Game[F, H]) -> tuple[F, H]:
        health = game.health(self, self.held)
        if self.effects:
            health = replace(health, boosts=tuple([one.boost for one in self.effects]))
        return game.fighter(self), health

    def with_moments(self, moved: Callable[[Moment], Moment]) -> "Combatant":
        """With each moment that it holds replaced."""
        return replace(
            self,
            conditions=tuple([replace(one, ends=one.ends and moved(one.ends)) for one in self.conditions]),
            effects=tuple([replace(one, ends=one.ends and moved(one.ends)) for one in self.effects]),
            poisons=tuple([replace(one, due=one.due and moved(one.due)) for one in self.poisons]),
            slot=self.slot and moved(self.slot),
        )


class Scene(Part, frozen=True):
    """`round` is 0, and `now` has no place, until the first turn."""

    game: GameId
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


def with_health(
    game: Game[Any, Any], one: Combatant, health: Health, ends: Moment | None = None, turns: int = 0
) -> Combatant:
    """The conditions that it gains have that end, but for death, which has none."""
    left, kept = Counter(health.conditions), []
    for held in one.conditions:
        if left[held.condition] > 0:
            left[held.condition] -= 1
            kept.append(held)
    added = [Affliction(text) if text == "dead" else Affliction(text, ends, turns) for text in left.elements()]
    return replace(game.written(one, health), conditions=(*kept, *added))


def without(game: Game[Any, Any], one: Combatant, is_over: Callable[[Affliction | Boosting], bool]) -> Combatant:
    """The dead stay dead when what killed them ends."""
    if not any(map(is_over, one.conditions)) and not any(map(is_over, one.effects)):
        return one
    conditions = tuple(own for own in one.conditions if not is_over(own))
    after = replace(one, conditions=conditions, effects=tuple(own for own in one.effects if not is_over(own)))
    if game.status(*one.read_by(game)) == "dead" != game.status(*after.read_by(game)):
        return replace(after, conditions=(*conditions, Affliction("dead")))
    return after
