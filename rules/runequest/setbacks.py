"""What a fumble or an impale leaves. A scene holds each as an effect, by a label such as `fumble:dropped:0`."""

from collections.abc import Iterable
from typing import Literal

from meneuse.rules.fight.boosts import FUMBLE
from meneuse.rules.fight.effects import Boost, Effects, Lasts, PutBoost, Spend
from meneuse.rules.fight.game import Health

Action = Literal["attack", "parry", "dodge"]
# A label ends with the percentage of `open`, the place in the body of `armor`, or the weapon's slot for the last four.
Setback = Literal[
    "no-attack", "no-parry", "no-dodge", "lost-parry", "lost-dodge", "slowed", "open", "armor", "shield", "dropped",
    "broken", "stuck",
]  # fmt: skip

BARRED: dict[Action, Setback] = {"attack": "no-attack", "parry": "no-parry", "dodge": "no-dodge"}
LOST: dict[Action, Setback] = {"parry": "lost-parry", "dodge": "lost-dodge"}


def label_of(setback: Setback, number: int | None = None) -> str:
    return f"{FUMBLE}:{setback}" if number is None else f"{FUMBLE}:{setback}:{number}"


def suffer(setback: Setback, lasts: Lasts = None, number: int | None = None) -> PutBoost:
    return PutBoost(Boost(label_of(setback, number)), lasts)


def suffers(health: Health, setback: Setback, number: int | None = None) -> bool:
    return bool(health.boosts) and Boost(label_of(setback, number)) in health.boosts


def is_denied(health: Health, action: Action) -> bool:
    return suffers(health, BARRED[action]) or (action in LOST and suffers(health, LOST[action]))


def used_up(denied: Iterable[Action]) -> Effects:
    """A lost defence ends with the attack that it would have met."""
    return tuple([Spend(label_of(LOST[kind])) for kind in denied])


def opening(health: Health) -> int:
    """What an enemy adds to its attack."""
    ends = (boost.label.removeprefix(label_of("open") + ":") for boost in health.boosts if ":open:" in boost.label)
    return max((int(end) for end in ends if end.isdecimal()), default=0)
