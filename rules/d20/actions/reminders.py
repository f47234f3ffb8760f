"""What a game master must be told of as a turn begins, since it takes a map or a choice: auras, gazes and holds."""

from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.actions.targets import is_immune, is_spared
from meneuse.rules.d20.actions.uses import ESCAPE, HOLD, actions_of, held_by, is_ready
from meneuse.rules.d20.fighters.fighter import Contender


class Reminder(Struct, frozen=True):
    """`who` may use an `action`, on `whom` unless that is itself. It acts when `near`, or is about a `hold`."""

    kind: Literal["near", "hold"]
    action: str
    who: str
    whom: str | None = None


def reminders(one: Contender, enemies: Sequence[Contender], cast: Sequence[Contender]) -> Iterator[Reminder]:
    """For the one whose turn it is. An aura that it is immune to, or has saved against for the day, is not named."""
    for enemy in (enemy for enemy in enemies if enemy.status != "dead"):
        for action in (own for own in enemy.fighter.stat_block.actions if own.terms.comes("near")):
            looks = "gaze" not in action.tags or not enemy.unable
            if (
                looks
                and is_ready(action, enemy)
                and not (is_spared(action, enemy, one) or is_immune(action, enemy, one))
            ):
                yield Reminder("near", action.name, enemy.name, one.name)
    if one.unable:
        return
    for victim in held_by(one, cast):
        swallows = (own for own in one.fighter.stat_block.actions if own.inside and is_ready(own, one))
        for action in (HOLD, *(own for own in swallows if not is_immune(own, one, victim))):
            yield Reminder("hold", action.name, one.name, victim.name)
    if ESCAPE in actions_of(one):
        yield Reminder("hold", ESCAPE.name, one.name)
