"""Which conditions are in effect, once they have worsened, replaced and brought one another."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from meneuse.rules.d20.conditions.table import ConditionTable


class Change(Struct, frozen=True):
    """`condition` is what the `others` add up to, or replaces them, or brings them, or was given twice for nothing."""

    kind: Literal["worsens", "replaces", "brings", "repeated"]
    condition: str
    others: tuple[str, ...] = ()


def stack(given: Sequence[str], table: ConditionTable) -> tuple[tuple[str, ...], tuple[Change, ...]]:
    """The sorted ids in effect, and how they came from those given."""
    changes = []
    active = list(given)
    for rungs in table.ladders.values():
        held = tuple(key for key in active if key in rungs)
        if len(held) > 1:
            worst = rung_reached(rungs, held)
            active = [*(key for key in active if key not in rungs), worst]
            changes.append(Change("worsens", worst, held))
    changes += [Change("repeated", key) for key in sorted(set(active)) if active.count(key) > 1]
    # A condition that is replaced brings nothing, and one that is brought may be replaced in its turn.
    active = sorted(set(active))
    changes += _replace(active, table)
    for key in active:
        if brought := tuple(other for other in table.conditions[key].brings if other not in active):
            active.extend(dict.fromkeys(brought))
            changes.append(Change("brings", key, brought))
    changes += _replace(active, table)
    return tuple(sorted(active)), tuple(changes)


def rung_reached(rungs: Sequence[str], held: Sequence[str]) -> str:
    """What some degrees of one ladder add up to."""
    return rungs[min(sum(rungs.index(key) + 1 for key in held), len(rungs)) - 1]


def _replace(active: list[str], table: ConditionTable) -> list[Change]:
    changes = []
    for key in list(active):
        milder = [rung for rungs in table.ladders.values() if key in rungs for rung in rungs[: rungs.index(key)]]
        gone = tuple(other for other in active if other in table.conditions[key].replaces or other in milder)
        if gone and key in active:
            active[:] = [other for other in active if other not in gone]
            changes.append(Change("replaces", key, gone))
    return changes
