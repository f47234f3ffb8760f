"""What an action comes to for one target. An attack's result lists these, without importing what settles them."""

from typing import Literal

from msgspec import Struct

Outcome = Literal["affected", "saved", "missed", "resisted", "immune", "owed"]


class Brought(Struct, frozen=True):
    """An action `on` someone, and the hit points that it takes. It ends the dice of that act in the record."""

    name: str
    on: str
    outcome: Outcome
    damage: int
