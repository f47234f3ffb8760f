"""Damage to a creature that has no body."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.d20.rolls import risk_roll
from meneuse.rules.dice import Dice
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.effects import Aftermath, hurt
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.ranges import checked
from meneuse.tables import BUILTIN, Tables

Source = Literal["mundane", "magic", "force", "ghost-touch"]
_SOURCES = get_args(Source)


class Harm(Struct, frozen=True):
    """The creature takes `damage`, which is `percent` of what was `dealt`."""

    damage: int
    dealt: int
    percent: int
    source: Source

    @property
    def value(self) -> int:
        return self.damage

    def aftermath(self) -> Aftermath:
        return Aftermath(hurt(self.damage))


def check_source(source: Source) -> None:
    if source not in _SOURCES:
        raise RuleError("unknown-source", source=source)


@checked
def incorporeal(damage: Annotated[int, Meta(ge=0, le=MAX_RESULT)], source: Source, *, tables: Tables = BUILTIN) -> Harm:
    """`force` also stands for an incorporeal attacker or effect."""
    check_source(source)
    percent = {"mundane": 0, "magic": tables[ConditionTable].figures.incorporeal_percent}.get(source, 100)
    return Harm(damage * percent // 100, damage, percent, source)


def is_ignored(dice: Dice, source: Source, tables: Tables) -> bool:
    """Only in 3.5 is there such a chance, and so a roll."""
    return source == "magic" and risk_roll(dice, tables[ConditionTable].incorporeal_chance, "no-body")


def percent_felt(dice: Dice, source: Source, tables: Tables) -> int:
    return 0 if is_ignored(dice, source, tables) else incorporeal(0, source, tables=tables).percent
