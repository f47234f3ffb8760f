"""Lengths of game time."""

from msgspec import Struct

__all__ = ["Duration"]

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY


class Duration(Struct, frozen=True):
    """Rounds are kept apart from seconds, since their length depends on the game."""

    rounds: int = 0
    seconds: int = 0

    def in_seconds(self, round_seconds: int) -> int:
        return self.rounds * round_seconds + self.seconds
