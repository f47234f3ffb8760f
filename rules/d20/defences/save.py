"""A saving throw, under conditions."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.d20.ailments.lingering import Saved
from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, Conditions, combine
from meneuse.rules.d20.rolls import save_roll
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.facts import Added, Term
from meneuse.rules.fight.boosts import stacked
from meneuse.rules.fight.effects import Aftermath, Boost, SaveCause
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Count, Signed, Tables

SaveKind = Literal["fortitude", "reflex", "will"]
_KINDS = get_args(SaveKind)


class Save(Struct, frozen=True):
    """`bonus` is the final one."""

    outcome: Literal["saved", "failed"]
    bonus: int
    dc: int
    against: SaveCause | None = None

    @property
    def value(self) -> str:
        return self.outcome

    def aftermath(self) -> Aftermath:
        return Aftermath((Saved(self.against, self.outcome == "saved"),) if self.against else ())


def check_kind(kind: SaveKind) -> None:
    if kind not in _KINDS:
        raise RuleError("unknown-save", kind=kind)


@checked
def save(
    dice: Dice,
    kind: SaveKind,
    bonus: Signed,
    dc: Count,
    *,
    conditions: Conditions = (),
    dexterity: int = AVERAGE_SCORE,
    boosts: Sequence[Boost] = (),
    against: SaveCause | None = None,
    tables: Tables = BUILTIN,
) -> Save:
    """The bonus and the Dexterity are the usual ones, before any condition. `against` names a save that is owed."""
    check_kind(kind)
    changes = combine(conditions, tables, dexterity=dexterity).sources.get(kind, ()) + stacked(boosts, kind, tables)
    added = Added("save-bonus", (Term("base", bonus), *changes))
    if changes:
        dice.note(added)
    return Save("saved" if save_roll(dice, added.total, dc, kind) else "failed", added.total, dc, against)
