"""What `--who` and `--on` may fill in. Declaring it imports nothing of the scene."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from msgspec import Struct

from meneuse.tables import Tables

if TYPE_CHECKING:
    from meneuse.rules.fight.game import Conditions, Contender, Health
    from meneuse.rules.scene import Summary

F = TypeVar("F")


class Known(Struct, Generic[F], frozen=True):
    """Someone in the scene: a `fighter` of the command's game, whose `standing` is as the scene's game judges it.

    `counted` are the conditions that a rule must count, and `typed` has the words of each parameter of the line.
    `contender` is of the command's game too, and `itself` of the scene's.
    """

    fighter: F
    health: Health
    standing: Summary
    conditions: Conditions
    counted: tuple[str, ...]
    skill: Callable[[str], int | None]
    typed: Mapping[str, Sequence[str]]
    tables: Tables
    contender: Contender[Any, Any]
    itself: Contender[Any, Any]


class Trait(Struct, Generic[F], frozen=True):
    """`read` gives None for what the scene does not know, and `setting` is then what `mj scene set` needs.

    `overridden` tells people what a value typed on the line has set aside. With `adds`, a list typed after a `+`
    is added to the scene's. What `besides` gives is added in any case. If it is `hindered`, a d20 roll that
    names a skill, a save or a score counts the conditions, since its rule does not.
    """

    read: Callable[[Known[F]], object]
    setting: str | Callable[[Known[F]], str] = ""
    overridden: Callable[[Known[F]], str] | None = None
    adds: bool = False
    besides: Callable[[Known[F]], tuple[object, ...]] | None = None
    hindered: bool = False


# Any number may be typed as the name of one of the actor's skills or characteristics. With this, it is the target's.
BY_NAME: Trait[Any] = Trait(lambda one: None)


def skill(name: str) -> Trait[Any]:
    return Trait(lambda one: one.skill(name), f"--skill {name}=N")
