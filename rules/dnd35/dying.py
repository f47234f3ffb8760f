"""A dying creature, round by round, and the d100 that the stable roll too."""

from msgspec import Struct

from meneuse.rules.d20.conditions.dying import Dying, DyingOutcome, check_down, weaken
from meneuse.rules.dice import Bands, Dice
from meneuse.rules.dnd35.tables import ConditionTable
from meneuse.rules.facts import Round
from meneuse.rules.fight.games_table import GamesTable
from meneuse.rules.ranges import Rounds, checked
from meneuse.tables import BUILTIN, Signed, Tables

__all__ = ["Dying", "dying"]


class Tried(Struct, frozen=True):
    """Follows a d100 in the record."""

    chance: int
    success: bool


def dead_at(tables: Tables) -> int:
    """A creature dies so many hit points below 0, whatever its Constitution."""
    return tables[GamesTable].dead_at["dnd35"]


def luck_roll(dice: Dice, chance: int, purpose: str) -> bool:
    dice.announce("chance", chance)
    success = dice.pick(Bands.percent(chance), purpose)
    dice.note(Tried(chance, success))
    return success


_State = tuple[DyingOutcome, int]


@checked
def dying(dice: Dice, hp: Signed, *, rounds: Rounds | None = None, tables: Tables = BUILTIN) -> Dying:
    """Play until it is stable or dead, for `rounds` rounds at most."""
    check_down(hp, limit := dead_at(tables))

    def struggle(dice: Dice, state: _State) -> tuple[_State, int]:
        dice.note(Round())
        if luck_roll(dice, tables[ConditionTable].figures.stabilize_chance, "stabilize"):
            return ("stable", state[1]), 1
        hp = weaken(dice, state[1], tables)
        return ("dead" if hp <= -limit else "dying", hp), 1

    start: _State = ("dying", hp)
    (outcome, hp), played = dice.tally(struggle, start, rounds, lambda state: state[0] != "dying")
    return Dying(outcome, hp, played)
