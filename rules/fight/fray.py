"""How a game's fighters take their turns in a whole fight. Each game that has damage has its own `Fray`."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from functools import lru_cache
from typing import Any, Generic

from msgspec import Struct
from msgspec.structs import replace

from meneuse.rules.dice import Dice, Distribution
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Unready
from meneuse.rules.fight.game import FIT, Contender, F, Game, H

# So many of each thing that is worked out are kept, which bounds the memory of any number of fights.
REMEMBERED = 2048


class Stand(Generic[F, H]):
    """Stands for all who strike and are struck alike, whatever their hit points. `one` is the first of them."""

    __slots__ = ("down", "one")

    def __init__(self, one: Contender[F, H], down: str | None) -> None:
        self.one, self.down = one, down


class Warrior(Struct, Generic[F, H], frozen=True, eq=False, gc=False):
    """Someone at one moment of a fight. Those of a `kind` differ only by their names and their health.

    `down` is what keeps it from fighting, if anything does: a status, a condition, or `unarmed`. `defences` are those
    of this round, in a game that goes by rank.
    """

    kind: int
    one: Contender[F, H]
    stand: Stand[F, H]
    hp: int
    down: str | None
    dead: bool
    defences: int = 0

    def named(self, name: str) -> Contender[F, H]:
        """`one` bears the name of the first of its kind."""
        return replace(self.one, fighter=replace(self.one.fighter, name=name))


Anyone = Warrior[Any, Any]


class Fray(ABC, Generic[F, H]):
    """A game goes `BY_RANK` if it rolls no initiative, and `HAS_EDGE` if a lead in initiative bears on a blow.

    A `lead` is the attacker's, as `edge` gives it.
    """

    BY_RANK = HAS_EDGE = False

    def __init__(self, game: Game[F, H]) -> None:
        self.game, self.tables = game, game.tables
        self._kinds: dict[F, int] = {}
        self._fighters: list[F] = []
        self._stands: dict[Hashable, Stand[F, H]] = {}
        self.warrior = lru_cache(REMEMBERED)(self._warrior)
        self.readied = lru_cache(REMEMBERED)(self._readied)

    def enlist(self, one: Contender[F, H]) -> Warrior[F, H]:
        if one.health.hp is None:
            raise RuleError("lacks-key", found=one.name, key="hp")
        kind = self._kinds.setdefault(replace(one.fighter, name="", init=None), len(self._kinds))
        if kind == len(self._fighters):
            self._fighters.append(one.fighter)
        return self.warrior(kind, one.health)

    @abstractmethod
    def check(self, attacker: Warrior[F, H], defender: Warrior[F, H]) -> None:
        """Refuse a pair that lacks a number before any die is rolled, so that a refusal does not depend on luck."""

    @abstractmethod
    def turn(
        self, dice: Dice, attacker: Warrior[F, H], defender: Warrior[F, H], lead: int
    ) -> tuple[Warrior[F, H], Warrior[F, H], Any]:
        """Both as it leaves them, and what the game's view tells of it."""

    def edge(self, lead: int) -> int:
        """As much of a lead in initiative as bears on a blow."""
        return 0

    def rank(self, warrior: Warrior[F, H]) -> tuple[int, ...]:
        """Its place in a round, from the lowest, if the game goes by rank."""
        return ()

    def ignored(self, one: Contender[F, H]) -> Iterator[str]:
        """The attacks that it will not make, and what comes with the others: `reloading`, or its sheet's own words."""
        return iter(())

    @abstractmethod
    def can_hurt(self, attacker: Stand[F, H], defender: Stand[F, H], lead: int) -> bool:
        """Whether its turn can bring the fight any nearer to an end."""

    def _bearing(self, kind: int, one: Contender[F, H]) -> Hashable:
        """All of someone that a blow depends on."""
        return replace(one.fighter, name="", init=None, max_hp=None), one.counted, one.health.boosts

    def _down(self, one: Contender[F, H]) -> str | None:
        """What keeps it from fighting, besides its status."""
        return one.unable

    def _warrior(self, kind: int, health: H) -> Warrior[F, H]:
        one = Contender(self.game, self._fighters[kind], health)
        status = one.status
        stand = self._stand(kind, one) if status in FIT else Stand(one, status)
        return Warrior(kind, one, stand, one.hp or 0, stand.down, status == "dead")

    def _readied(self, warrior: Warrior[F, H]) -> Warrior[F, H]:
        """As its first turn begins."""
        health = warrior.one.after(Unready(False)).health
        return warrior if health == warrior.one.health else self.warrior(warrior.kind, health)

    def _stand(self, kind: int, one: Contender[F, H]) -> Stand[F, H]:
        if len(self._stands) > REMEMBERED:
            self._stands.clear()
        bearing = self._bearing(kind, one)
        return self._stands.get(bearing) or self._stands.setdefault(bearing, Stand(one, self._down(one)))


# Hit points lost, nonlethal damage, and whether it kills outright.
Harm = tuple[int, int, bool]


class Duelling(Fray[F, H]):
    """A turn is a few blows that do nothing but harm to the defender, so a duel has exact odds."""

    def __init__(self, game: Game[F, H]) -> None:
        super().__init__(game)
        self.suffered = lru_cache(4 * REMEMBERED)(self._suffered)
        self._harmful = lru_cache(4 * REMEMBERED)(self._may_harm)

    def can_hurt(self, attacker: Stand[F, H], defender: Stand[F, H], lead: int) -> bool:
        return self._harmful(attacker, defender, lead)

    @abstractmethod
    def harms(self, attacker: Stand[F, H], defender: Stand[F, H], lead: int) -> list[Distribution[Harm]]:
        """Those of each blow of a turn, from the very rule that `turn` rolls."""

    @abstractmethod
    def _may_harm(self, attacker: Stand[F, H], defender: Stand[F, H], lead: int) -> bool: ...

    @abstractmethod
    def _suffered(self, warrior: Warrior[F, H], damage: int, nonlethal: int) -> Warrior[F, H]: ...
