"""The order of a round."""

from collections.abc import Mapping

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.homebrew.resolution import ResolutionTable
from meneuse.tables import BUILTIN, Positive, Table, Tables


class InitiativeTable(Table, frozen=True):
    ID = "homebrew/initiative"

    second_action_divisor: Positive


class Turn(Struct, frozen=True):
    name: str
    initiative: int
    second_action: int


class Initiative(Struct, frozen=True):
    turns: tuple[Turn, ...]

    @property
    def value(self) -> tuple[str, ...]:
        return tuple([turn.name for turn in self.turns])


def initiative(dice: Dice, scores: Mapping[str, int], *, tables: Tables = BUILTIN) -> Initiative:
    """Each name rolls in the order given, which also settles ties. The highest acts first."""
    best_die, divisor = tables[ResolutionTable].best_die, tables[InitiativeTable].second_action_divisor
    totals = {}
    for name, score in scores.items():
        dice.announce(about=name)
        totals[name] = dice.total(best_die, "initiative") + score
    order = sorted(totals, key=lambda name: -totals[name])
    return Initiative(tuple([Turn(name, totals[name], totals[name] // divisor) for name in order]))
