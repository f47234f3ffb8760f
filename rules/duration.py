"""Lengths of game time."""

from msgspec import Struct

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


_UNITS = (
    ("r rd round", Duration(rounds=1)),
    ("s sec second seconde", Duration(seconds=1)),
    ("min mn minute", Duration(seconds=MINUTE)),
    ("h hr hour heure", Duration(seconds=HOUR)),
    ("d j day jour", Duration(seconds=DAY)),
    ("w sem week semaine", Duration(seconds=WEEK)),
)


def unit_named(word: str) -> Duration | None:
    """In either language, in lower case."""
    spellings = {word, word.removesuffix("s")}
    return next((unit for names, unit in _UNITS if spellings & set(names.split())), None)
