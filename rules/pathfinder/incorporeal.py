"""Damage to a creature that has no body."""

from typing import Literal, get_args

from msgspec import Struct

from meneuse.rules.errors import RuleError, check_range
from meneuse.rules.limits import MAX_RESULT
from meneuse.rules.pathfinder._table import ConditionTable
from meneuse.tables import BUILTIN, Tables

__all__ = ["Harm", "Source", "incorporeal"]

Source = Literal["mundane", "magic", "force"]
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


def check_source(source: Source) -> None:
    if source not in _SOURCES:
        raise RuleError("unknown-source", source=source)


def incorporeal(damage: int, source: Source, *, tables: Tables = BUILTIN) -> Harm:
    """`force` also stands for an incorporeal attacker or effect."""
    check_range("damage", damage, 0, MAX_RESULT)
    check_source(source)
    percent = {"mundane": 0, "magic": tables[ConditionTable].figures.incorporeal_percent, "force": 100}[source]
    return Harm(damage * percent // 100, damage, percent, source)
