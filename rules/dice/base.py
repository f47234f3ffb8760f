"""What a rule may ask of its dice."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import Literal, TypeVar

from msgspec import Struct, field

from meneuse.rules.dice.bands import Bands
from meneuse.rules.dice.expression import Expression
from meneuse.rules.dice.pool import Pool

T = TypeVar("T")
State = TypeVar("State", bound=Hashable)
Against = Literal["ac", "dc", "chance", "total"]


class Roll(Struct, frozen=True, gc=False):
    """One group as it fell. `faces` is empty when only its total was given.

    It is `discarded` if it was part of a total that `{…}` did not keep.
    """

    purpose: str = field(name="for")
    dice: Pool
    faces: tuple[int, ...]
    total: int
    discarded: bool = False


class Worked(Struct, frozen=True, gc=False):
    """The total of an expression that is more than one group. In the record, it follows that expression's `rolls`."""

    purpose: str
    expression: Expression
    total: int
    rolls: int


class Announced(Struct, frozen=True, omit_defaults=True):
    """What a player says of their own roll: its `total` with all their bonuses, or else a `natural` 1 or 20.

    An attack may be just a confirmed `critical` hit. The total holds what the game master has `added` to it.
    """

    total: int | None = None
    natural: int | None = None
    critical: bool = False
    added: int = 0

    def plus(self, modifier: int) -> "Announced":
        return self if self.total is None else Announced(self.total + modifier, added=self.added + modifier)


class PutOff(Struct, frozen=True):
    """A step that is still to be rolled, with the faces already given for it."""

    faces: tuple[str, ...] = ()


class Dice(ABC):
    """A rule gets all its randomness here, so that one function serves seeds, real dice and exact odds.

    A step given to `play` or `tally` must use only the dice passed to it, and its state must be hashable.
    With `exact` dice, a result leaves out the details that would keep equal ones from merging.
    """

    exact = False
    # What a player has announced for the next d20 against a number.
    heard: Announced | None = None

    @property
    def spent(self) -> bool:
        """Whether the faces that were given have run out, and no more may be rolled."""
        return False

    @property
    def has_faces(self) -> bool:
        """Whether some faces that were given are still to be used."""
        return False

    def take_total(self, purpose: str) -> Announced | None:
        """A rule asks this before a d20 to which it would add bonuses, since an announced total holds them already."""
        if heard := self.heard:
            self.heard = None
        return heard

    @abstractmethod
    def total(self, pool: Expression | str, purpose: str) -> int:
        """Roll one group, or a whole expression."""

    @abstractmethod
    def pick(self, bands: Bands[T], purpose: str) -> T:
        """Roll one die and give the outcome of its band."""

    def announce(self, against: Against | None = None, target: int | None = None, about: str | None = None) -> None:  # noqa: B027
        """Say what the next roll is made against, or a user's own words for it, to dice that ask."""

    def stop_early(self) -> None:  # noqa: B027
        """The rule has ended sooner than the table could know, so faces left over are no fault."""

    @abstractmethod
    def note(self, fact: object) -> None:
        """Add a wordless fact to the record, in order with the rolls."""

    def part(self, step: Callable[["Dice"], T]) -> T:
        """A step that comes up in many courses of events. Exact dice work out the odds of equal ones once."""
        return step(self)

    def aside(self, step: Callable[["Dice"], T]) -> T | PutOff:
        """A last step that the answer can do without. Exact dice put it off, as do given ones that stop short."""
        return step(self)

    def familiar(self, step: Callable[..., T], *arguments: object) -> T:
        """A step that a long run takes again and again with equal arguments, whose courses dice may then remember."""
        return step(self, *arguments)

    @abstractmethod
    def play(
        self,
        step: Callable[["Dice", State], State],
        state: State,
        until: Callable[[State], bool],
        limit: int | None = None,
    ) -> tuple[State, int | None]:
        """Step through states that may cycle, `limit` times at most. Gives the last state and the count of steps.

        Exact dice give no count.
        """

    @abstractmethod
    def tally(
        self,
        step: Callable[["Dice", State], tuple[State, int]],
        state: State,
        rounds: int | None,
        until: Callable[[State], bool] | None = None,
    ) -> tuple[State, int]:
        """Step `rounds` times or `until` the state says so. Gives the last state and the sum of the steps' gains."""

    def accrue(
        self, step: Callable[["Dice", State], tuple[State, int]], state: State, until: Callable[[State], bool]
    ) -> tuple[State, int]:
        """A `tally` with no limit, of few states and gains that are never negative. Its odds are far quicker."""
        return self.tally(step, state, None, until)

    @abstractmethod
    def abreast(self, first: Callable[["Dice"], T], then: Callable[["Dice", T], int], count: int) -> tuple[int, ...]:
        """For each of `count` like things roll `first`, and after all those, `then`. Gives what `then` gave, sorted."""

    @abstractmethod
    def take(self) -> list[object]:
        """Hand over the record of rolls and facts, and clear it."""
