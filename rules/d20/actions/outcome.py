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
