"""An action on its way to one target, and what it comes to."""

from msgspec import Struct

from meneuse.rules.d20.actions.outcome import Outcome
from meneuse.rules.d20.ailments.symptoms import Span
from meneuse.rules.d20.sheets.action import NamedAction
from meneuse.rules.dice import Dice
from meneuse.rules.duration import Duration
from meneuse.rules.facts import Term
from meneuse.rules.fight.effects import (
    Effects,
)


class Act(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True, cache_hash=True):
    """An action, and what is known before it reaches a target. A scene's file keeps it while a roll of it is owed.

    - `rolled` are the amounts of an area, which were rolled once for all. `critical` is whether the hit was one.
    - A manoeuvre comes of a `weapon`, whose attack adds some `terms`, and may hold with `one_limb`. It
      is `resisted` by a roll that its target announces.
    - The target's eyes may be `averted`. Once it is `reached`, only its save and what follows are left.
    - It strikes so many `times`. A player's save that is `due` is made now, and owed no longer.
    """

    action: NamedAction
    rolled: tuple[int, ...] | None = None
    critical: bool = False
    weapon: str | None = None
    terms: tuple[Term, ...] = ()
    one_limb: bool = False
    resisted: bool = False
    averted: bool = False
    reached: bool = False
    times: int = 1
    due: bool = False


class Done(Struct, frozen=True, cache_hash=True):
    """What an act comes to: its effects on the actor, and those that are `dealt` to the target."""

    outcome: Outcome
    own: Effects = ()
    dealt: Effects = ()


def rolled_span(dice: Dice, span: Span | None, purpose: str = "duration") -> Duration | None:
    """How long a thing lasts bears on no odds, so exact dice roll nothing."""
    if span is None or dice.exact:
        return span.unit if span else None
    count = max(1, dice.total(span.count, purpose))
    return Duration(span.unit.rounds * count, span.unit.seconds * count)
