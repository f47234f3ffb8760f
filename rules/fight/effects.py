"""What a result does to someone, as values. A rule gives them, and a game or the scene applies them."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.duration import Duration

__all__ = [
    "Afflict", "Aftermath", "Clear", "Effect", "EndIn", "Heal", "Hurt", "Infected", "Poisoned", "Recover",
    "SetHitPoints",
]  # fmt: skip

Location = Literal["right-leg", "left-leg", "abdomen", "chest", "right-arm", "left-arm", "head"]
# Below 0 hit points: no longer dying, then also safe from losing more, then conscious again.
Recovery = Literal["stable", "tended", "awake"]
Severity = Literal["mild", "acute", "serious", "terminal"]


class Hurt(Struct, frozen=True):
    """A game with no locations, or no nonlethal damage, takes it as plain damage."""

    damage: int
    location: Location | None = None
    nonlethal: bool = False


class Heal(Struct, frozen=True):
    points: int
    location: Location | None = None
    nonlethal: bool = False


class Afflict(Struct, frozen=True):
    """Without `again`, a condition that is already held with no end is left as it is."""

    conditions: tuple[str, ...]
    lasts: Duration | None = None
    again: bool = True


class Clear(Struct, frozen=True):
    """None stands for every condition."""

    conditions: tuple[str, ...] | None = None


class Recover(Struct, frozen=True):
    recovery: Recovery | None


class SetHitPoints(Struct, frozen=True):
    hp: int


class EndIn(Struct, frozen=True):
    """If the condition is held."""

    condition: str
    lasts: Duration


class Poisoned(Struct, frozen=True):
    damage: int
    delay: Duration


class Infected(Struct, frozen=True):
    """A point is lost each `interval` seconds, and it was caught `elapsed` seconds ago."""

    degree: Severity
    interval: int
    elapsed: int = 0


# A game applies these to a fighter's health. The others need a scene, for its clock or its cast.
HealthEffect = Hurt | Heal | Afflict | Clear | Recover
Effect = HealthEffect | SetHitPoints | EndIn | Poisoned | Infected
Effects = tuple[Effect, ...]


class Aftermath(Struct, frozen=True):
    """The `actor` is whoever rolled, or suffered a hazard. The target's effects come first."""

    actor: Effects = ()
    target: Effects = ()


def hurt(damage: int | None, location: Location | None = None, *, nonlethal: bool = False) -> Effects:
    return (Hurt(damage, location, nonlethal),) if damage else ()


def become(condition: str, when: bool = True) -> Effects:
    return (Afflict((condition,), again=False),) if when else ()
