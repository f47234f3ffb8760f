"""One attack of a sheet, once its text has been read."""

from msgspec import Struct

__all__ = ["Extra", "Strike"]


class Extra(Struct, frozen=True):
    """Hit point damage that a critical hit does not multiply."""

    dice: str
    type: str | None = None


class Strike(Struct, frozen=True, kw_only=True):
    """One weapon, or `count` alike. A swarm has no `bonuses`: it deals its damage with no roll.

    `damage` is the weapon's own, or None if it deals no hit points, and `type` its energy if it is all of one.
    `riders` are what else comes with a hit: a grab, a poison, dice that only some targets take.
    """

    name: str
    count: int = 1
    bonuses: tuple[int, ...] = ()
    damage: str | None = None
    type: str | None = None
    threat: int = 20
    multiplier: int = 2
    extras: tuple[Extra, ...] = ()
    riders: tuple[str, ...] = ()
    touch: bool = False
    ranged: bool = False
    nonlethal: bool = False

    @property
    def swings(self) -> tuple[int, ...]:
        """The bonus of each roll of a full attack. `2 swords +6/+6` already lists those of both."""
        listed = len(self.bonuses) >= self.count and len(set(self.bonuses[: self.count])) == 1
        return self.bonuses if listed else self.bonuses * self.count
