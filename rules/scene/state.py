"""What a scene holds. These types are also the format of its file, so a released field never changes its meaning."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import force_setattr, replace

from meneuse.rules.fight.effects import Severity
from meneuse.rules.fight.game import F, Game, H
from meneuse.rules.fight.stats import Name, Part, Stats
from meneuse.rules.games import GameId
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.names import name_key
from meneuse.tables import Count, DataError, Signed

Elapsed = Annotated[int, Meta(ge=0, le=MAX_RESULT)]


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

    degree: Severity
    interval: Annotated[int, Meta(ge=1, le=MAX_RESULT)]
    due: Annotated[int, Meta(ge=0)]


class Combatant(Stats, frozen=True):
    """Someone's stats, and what the clock has yet to do to them."""

    conditions: tuple[Affliction, ...] = ()
    poisons: tuple[Poison, ...] = ()
    diseases: tuple[Disease, ...] = ()
    points_lost: Elapsed = 0

    def __post_init__(self) -> None:
        if self.hp is None:
            force_setattr(self, "hp", self.max_hp)
        elif self.max_hp is None and self.hp > 0:
            force_setattr(self, "max_hp", self.hp)

    @property
    def held(self) -> tuple[str, ...]:
        return tuple([one.condition for one in self.conditions])

    def read_by(self, game: Game[F, H]) -> tuple[F, H]:
        return game.fighter(self), game.health(self, self.held)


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
