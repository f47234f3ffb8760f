"""The length of a round and of a full turn."""

from typing import Annotated

from msgspec import Meta

from meneuse.tables import Positive, Table

__all__ = ["TimeTable"]


class TimeTable(Table, frozen=True):
    ID = "runequest/time"

    round_seconds: Positive
    turn_minutes: Positive
    round_ranks: Annotated[int, Meta(ge=1, le=100)]
