"""It fights on at 0 hit points and below, while it bleeds to death."""

from typing import Literal

from meneuse.rules.d20.conditions.condition import AVERAGE_SCORE
from meneuse.rules.d20.traits.table import AbilitiesTable
from meneuse.rules.d20.traits.trait import Bearer, Changes, Trait
from meneuse.rules.fight.effects import Hurt
from meneuse.rules.fight.game import Status


class Ferocity(Trait, frozen=True):
    CHANGES_A_DUEL = True

    def status(self, usual: Status, one: Bearer) -> Status:
        return usual if usual == "dead" or one.nonlethal else "staggered" if _staggers(one) else "ok"

    def counted(self, conditions: tuple[str, ...], one: Bearer, status: Status) -> tuple[str, ...]:
        """At exactly 0, an effort costs it a hit point as it would anyone."""
        return (*conditions, "disabled") if one.hp == 0 and status == "staggered" else conditions

    def owes(self, one: Bearer) -> Literal["dying"] | None:
        return "dying" if _sinks(one) and not _staggers(one) else None

    def turns_begun(self, one: Bearer, turns: int) -> Changes:
        life = one.hp + one.scores.get("con", AVERAGE_SCORE)
        return (Hurt(min(turns, life), blow=False),) if _sinks(one) and _staggers(one) else ()


def _sinks(one: Bearer) -> bool:
    return one.hp < 0 and not (one.recovery or one.nonlethal)


def _staggers(one: Bearer) -> bool:
    return one.tables[AbilitiesTable].ferocity_staggers
