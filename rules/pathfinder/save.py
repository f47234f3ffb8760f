"""A saving throw, under conditions."""

from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.facts import Added, Term
from meneuse.rules.limits import MAX_NUMBER
from meneuse.rules.pathfinder._effects import Conditions, effect_of
from meneuse.rules.pathfinder._rolls import save_roll
from meneuse.rules.pathfinder.condition import AVERAGE_SCORE
from meneuse.tables import BUILTIN, Tables

__all__ = ["Save", "SaveKind", "save"]

SaveKind = Literal["fortitude", "reflex", "will"]
_KINDS = get_args(SaveKind)


class Save(Struct, frozen=True):
    """`bonus` is the final one."""

    outcome: Literal["saved", "failed"]
    bonus: int
    dc: int

    @property
    def value(self) -> str:
        return self.outcome


def save(
    dice: Dice,
    kind: SaveKind,
    bonus: int,
    dc: int,
    *,
    conditions: Conditions = (),
    dexterity: int = AVERAGE_SCORE,
    tables: Tables = BUILTIN,
) -> Save:
    """The bonus and the Dexterity are the usual ones, before any condition."""
    if kind not in _KINDS:
        raise RuleError("unknown-save", kind=kind)
    check_range("bonus", bonus, -MAX_NUMBER)
    check_range("dc", dc, 0)
    changes = effect_of(conditions, tables, dexterity=dexterity).sources.get(kind, ())
    added = Added("save-bonus", (Term("base", bonus), *changes))
    if changes:
        dice.note(added)
    return Save("saved" if save_roll(dice, added.total, dc, kind) else "failed", added.total, dc)
