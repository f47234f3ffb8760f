"""Poison, and its antidote."""

from msgspec import Struct

from meneuse.rules.dice import Dice
from meneuse.rules.duration import MINUTE, Duration
from meneuse.rules.facts import Round
from meneuse.rules.fight.effects import Aftermath, Poisoned
from meneuse.rules.ranges import Rounds, checked
from meneuse.rules.runequest.check import divide_up, pass_roll
from meneuse.rules.runequest.effects import Resisted
from meneuse.rules.runequest.ranks import TimeTable
from meneuse.rules.runequest.resist import resistance_chance
from meneuse.tables import BUILTIN, Count, Positive, Table, Tables


class PoisonTable(Table, frozen=True):
    ID = "runequest/poison"

    resisted_divisor: Positive
    partial_divisor: Positive
    antidote_minutes: Count
    fast_rounds: Count
    slow_turns: Count

    def relief(self, antidote: int, partial: bool) -> int:
        return antidote // self.partial_divisor if partial else antidote


class Poisoning(Struct, frozen=True):
    damage: int
    chance: int
    delay: Duration

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self, potency: int = 0, doses: int = 1) -> Aftermath:
        """It settles so many `doses` of that `potency`, if a wound left any."""
        return Aftermath((Poisoned(self.damage, self.delay), Resisted(potency, doses)))


class Dose(Struct, frozen=True):
    """Follows each resistance roll in the record."""

    resisted: bool
    potency: int
    divisor: int
    damage: int


class Antidote(Struct, frozen=True):
    potency: int
    partial: bool
    relief: int


@checked
def poison(
    dice: Dice,
    potency: Positive,
    con: Positive,
    *,
    doses: Rounds = 1,
    antidote: Count = 0,
    partial: bool = False,
    slow: bool = False,
    tables: Tables = BUILTIN,
) -> Poisoning:
    """Each dose is resisted on its own; the antidote comes off their total."""
    table = tables[PoisonTable]
    chance = resistance_chance(dice, ("con", con), ("pot", potency), tables)

    def take_dose(dice: Dice, _: None) -> tuple[None, int]:
        if doses > 1:
            dice.note(Round("dose"))
        resisted = pass_roll(dice, chance, "resistance", tables)
        divisor = table.resisted_divisor if resisted else 1
        damage = divide_up(potency, divisor)
        dice.note(Dose(resisted, potency, divisor, damage))
        return None, damage

    _, damage = dice.tally(take_dose, None, doses)
    relief = table.relief(antidote, partial)
    if antidote:
        dice.note(Antidote(antidote, partial, relief))
    if slow:
        delay = Duration(seconds=table.slow_turns * tables[TimeTable].turn_minutes * MINUTE)
    else:
        delay = Duration(rounds=table.fast_rounds)
    return Poisoning(max(0, damage - relief), chance, delay)
