"""What an action comes to, and what is left of it. Results list these, without importing what settles them."""

from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.sheets.action import NamedAction

Outcome = Literal["affected", "saved", "missed", "resisted", "immune", "owed"]


class Brought(Struct, frozen=True):
    """An action `on` someone, and the hit points that it takes. It ends the dice of that act in the record."""

    name: str
    on: str
    outcome: Outcome
    damage: int


class Available(Struct, frozen=True):
    """An `action`, its uses or points that are `left` if it has a limit, and the `seconds` to its recharge."""

    name: str
    left: int | None
    seconds: int
    action: NamedAction


class SpellLeft(Struct, frozen=True):
    """A spell of a list of that `kind` and `caster`, in a slot of that `level`, and the uses `left` if it has a limit.

    In a list of spells known, those of one level share their uses. One that is not `known` has no rule.
    """

    name: str
    metamagic: tuple[str, ...]
    kind: Literal["prepared", "known", "spell-like"]
    caster: str | None
    level: int | None
    left: int | None
    constant: bool
    dc: int | None
    known: bool
