"""The length of a round and of a full turn."""

from meneuse.tables import Positive, Table

__all__ = ["TimeTable"]


class TimeTable(Table, frozen=True):
    ID = "runequest/time"

    round_seconds: Positive
    turn_minutes: Positive
