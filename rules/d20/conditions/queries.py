"""The conditions that a fighter holds, as a game or a scene asks about them."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache

from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE, combine, forbidding, rung_reached
from meneuse.rules.d20.conditions.table import MAX_LEVELS, Applied, Condition, ConditionTable
from meneuse.rules.dice import Expression
from meneuse.rules.errors import RuleError
from meneuse.rules.fight.game import Owed, Status
from meneuse.rules.names import match_key, name_key
from meneuse.tables import Tables


class D20Conditions:
    """This meets `fight.game.Conditions`."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables

    @property
    def _entries(self) -> dict[str, Condition]:
        return self._tables[ConditionTable].conditions

    def spelt(self, text: str) -> str:
        return str(Applied.parse(text, self._tables))

    def by_id(self, text: str) -> str:
        name, colon, detail = text.partition(":")
        if name in self._entries:
            return text
        ids = {name_key(other): key for key, entry in reversed(self._entries.items()) for other in (key, *entry.names)}
        found = match_key(name, ids) or match_key(name_key(name).removesuffix("e"), ids)
        return ids[found] + colon + detail if found else text

    def usual_rounds(self, text: str) -> int | None:
        entry = self._entries.get(text.partition(":")[0])
        return entry.rounds if entry else None

    def counted(self, held: Sequence[str], status: Status) -> tuple[str, ...]:
        return _counted(tuple(held), status, self._tables)

    def in_effect(self, counted: Sequence[str], dex: int | None) -> tuple[tuple[str, ...], int, int]:
        effect = combine(counted, self._tables, dexterity=AVERAGE_SCORE if dex is None else max(1, dex))
        return effect.conditions, effect.modifiers.ac_melee, effect.modifiers.ac_ranged

    def disabling(self, counted: Sequence[str]) -> str | None:
        effect = combine(counted, self._tables)
        return forbidding(effect, "physical-action", self._tables) or (
            "helpless" if "helpless" in effect.conditions else None
        )

    def drained(self, held: Sequence[str]) -> int:
        return _drained(tuple(held), self._tables)

    def negative_levels(self, held: Sequence[str]) -> int:
        return _levels(tuple(held), self._tables) if held else 0

    def bleeds(self, held: Sequence[str]) -> tuple[Expression, ...]:
        return tuple(one.detail for one in _applied(held, self._tables) if isinstance(one.detail, Expression))

    def without(self, held: Sequence[str], ended: Collection[str]) -> tuple[str, ...]:
        """Ending what several add up to, such as frightened for shaken twice, ends them all."""
        gone = set(ended)
        for rungs in self._tables[ConditionTable].ladders.values() if held else ():
            climbed = [text for text in held if text in rungs]
            if climbed and (worst := rung_reached(rungs, climbed)) in gone and worst not in climbed:
                gone.update(climbed)
        return tuple(text for text in held if gone.isdisjoint((text, text.partition(":")[0])))

    def owed(self, held: Sequence[str], status: Status) -> Iterator[Owed]:
        entries = ((text, self._entries.get(text.partition(":")[0])) for text in held)
        if bleeding := tuple(text for text, entry in entries if entry and entry.detail == "bleed"):
            yield Owed("bleed", "pathfinder", "round", bleeding, lacks=None if self.bleeds(held) else "dice")
        if "confused" in held and status not in ("dying", "stable", "unconscious"):
            yield Owed("confusion", self._tables[ConditionTable].GAME, "round", ("confused",))


def _applied(held: Sequence[str], tables: Tables) -> list[Applied]:
    """Negative levels from several causes add up. A condition whose house rule is gone has no effect."""
    applied: list[Applied] = []
    levels: dict[str, int] = {}
    for text in held:
        try:
            one = Applied.parse(text, tables)
        except RuleError:
            continue
        if tables[ConditionTable].conditions[one.id].detail == "negative-levels":
            levels[one.id] = levels.get(one.id, 0) + (one.detail if isinstance(one.detail, int) else 1)
        else:
            applied.append(one)
    return [*applied, *(Applied(key, min(count, MAX_LEVELS)) for key, count in levels.items())]


@lru_cache(maxsize=1024)
def _counted(held: tuple[str, ...], status: Status, tables: Tables) -> tuple[str, ...]:
    applied = _applied(held, tables)
    brought = status not in ("ok", "down", "incapacitated") and all(one.id != status for one in applied)
    return *map(str, applied), *[status] * brought


# Every status asks for these two.
@lru_cache(maxsize=1024)
def _levels(held: tuple[str, ...], tables: Tables) -> int:
    return sum(one.detail for one in _applied(held, tables) if isinstance(one.detail, int))


@lru_cache(maxsize=1024)
def _drained(held: tuple[str, ...], tables: Tables) -> int:
    applied = _applied(held, tables)
    if not any("hit_points" in tables[ConditionTable].conditions[one.id].modifiers for one in applied):
        return 0
    return -combine(applied, tables).modifiers.hit_points
