"""The optional rule by which a caster turns a condition to advantage."""

from collections.abc import Iterable
from typing import Literal

from meneuse.rules.d20.conditions.table import ConditionTable
from meneuse.rules.errors import RuleError
from meneuse.tables import BUILTIN, Count, Percent, Signed, Table, Tables

__all__ = ["Benefit", "BenefitTable", "benefits"]

Helpful = Literal[
    "bleed", "blinded", "confused", "dazzled", "deafened", "disabled", "entangled", "grappled", "nauseated", "shaken",
    "sickened", "staggered",
]  # fmt: skip


class Benefit(Table, frozen=True):
    """The table's own comments explain each key."""

    risk: Percent = 0
    per_day: Count = 0
    dc: Signed = 0
    attack: Signed = 0
    caster_level: Signed = 0
    against_resistance: Signed = 0
    damage_per_die: Signed = 0
    ends: bool = False


class BenefitTable(Table, frozen=True):
    ID = "pathfinder/benefits"

    benefits: dict[Helpful, Benefit]


def benefits(conditions: Iterable[str], *, tables: Tables = BUILTIN) -> dict[str, Benefit]:
    """The benefit of each condition in effect that has one, by its id."""
    ids = set(conditions)
    if unknown := ids - tables[ConditionTable].conditions.keys():
        raise RuleError("unknown-condition", condition=min(unknown))
    return {key: benefit for key, benefit in tables[BenefitTable].benefits.items() if key in ids}
